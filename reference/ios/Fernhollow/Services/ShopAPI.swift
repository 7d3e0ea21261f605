import Foundation

struct ShopAPI {
    enum Failure: Error {
        case badResponse
    }

    private let baseURL: URL
    private let session: URLSession

    init(baseURL: URL = ShopAPI.baseURL(in: ProcessInfo.processInfo.environment), session: URLSession = .shared) {
        self.baseURL = baseURL
        self.session = session
    }

    /// `API_BASE_URL` points the app at a staging or mock server.
    static func baseURL(in environment: [String: String]) -> URL {
        if let value = environment["API_BASE_URL"], let url = URL(string: value) {
            return url
        }
        return URL(string: "https://api.fernhollow.example")!
    }

    func products() async throws -> [Product] {
        try await get("v1/products")
    }

    func reviews(for product: Product) async throws -> [Review] {
        try await get("v1/products/\(product.id)/reviews")
    }

    func submit(_ draft: ReviewDraft) async throws -> ReviewReceipt {
        try await post("v1/reviews", body: draft)
    }

    func orders() async throws -> [Order] {
        try await get("v1/orders")
    }

    func place(_ order: OrderRequest) async throws -> OrderReceipt {
        try await post("v1/orders", body: order)
    }

    func cancel(_ order: Order) async throws -> OrderReceipt {
        try await post("v1/orders/\(order.id)/cancel", body: [String: String]())
    }

    private func get<Reply: Decodable>(_ path: String) async throws -> Reply {
        try await send(URLRequest(url: baseURL.appending(path: path)))
    }

    private func post<Body: Encodable, Reply: Decodable>(_ path: String, body: Body) async throws -> Reply {
        var request = URLRequest(url: baseURL.appending(path: path))
        request.httpMethod = "POST"
        request.setValue("application/json", forHTTPHeaderField: "Content-Type")
        request.httpBody = try JSONEncoder().encode(body)
        return try await send(request)
    }

    private func send<Reply: Decodable>(_ request: URLRequest) async throws -> Reply {
        let (data, response) = try await session.data(for: request)
        guard let http = response as? HTTPURLResponse, (200..<300).contains(http.statusCode) else {
            throw Failure.badResponse
        }
        let decoder = JSONDecoder()
        decoder.dateDecodingStrategy = .iso8601
        return try decoder.decode(Reply.self, from: data)
    }
}
