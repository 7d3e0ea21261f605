import SwiftUI

struct ReviewsView: View {
    let product: Product

    @Environment(\.shopAPI) private var api
    @State private var state: LoadState<[Review]> = .loading
    @State private var isWriting = false

    var body: some View {
        ZStack {
            switch state {
            case .loading:
                ProgressView("Loading reviews…")
            case .failed:
                LoadFailedView(title: "Couldn’t Load Reviews") {
                    await load()
                }
            case .loaded(let reviews):
                if reviews.isEmpty {
                    ContentUnavailableView(
                        "No Reviews Yet",
                        systemImage: "text.bubble",
                        description: Text("Be the first to say how this plant settled in.")
                    )
                } else {
                    List {
                        Section("What Customers Say") {
                            ForEach(reviews) { review in
                                ReviewRow(review: review)
                            }
                        }
                    }
                }
            }
        }
        .navigationTitle("Reviews")
        .navigationBarTitleDisplayMode(.inline)
        .toolbar {
            ToolbarItem(placement: .topBarTrailing) {
                Button {
                    isWriting = true
                } label: {
                    Image(systemName: "square.and.pencil")
                }
                .accessibilityLabel("Write a Review")
                .disabled(state.value == nil)
            }
        }
        .sheet(isPresented: $isWriting) {
            WriteReviewView(product: product) { review in
                state = .loaded([review] + (state.value ?? []))
            }
        }
        .task {
            if state.value == nil {
                await load()
            }
        }
    }

    private func load() async {
        state = .loading
        do {
            state = .loaded(try await api.reviews(for: product))
        } catch {
            state = .failed
        }
    }
}

private struct ReviewRow: View {
    let review: Review

    var body: some View {
        VStack(alignment: .leading, spacing: 4) {
            HStack {
                Text(review.title)
                    .font(.headline)
                Spacer()
                StarRating(rating: review.rating)
            }
            Text(review.text)
                .font(.subheadline)
            HStack {
                Text(review.author)
                Spacer()
                Text(review.date.asDay)
            }
            .font(.footnote)
            .foregroundStyle(.secondary)
        }
    }
}
