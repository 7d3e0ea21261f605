package dev.portproof.facts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ways in which a value changes other than by a plain assignment. */
class DataFlowTest {
    private static final String PAGES = """
            struct Cart: View { var body: some View { Text("Cart") } }
            struct Help: View { var body: some View { Text("Help") } }
            """;

    @TempDir
    Path folder;

    @Test
    void whatAViewReceivesBelongsToTheControlThatSendsIt() throws IOException {
        SwiftApp app = SwiftApp.of(folder, PAGES + """
                extension Notification.Name { static let ask = Notification.Name("ask") }
                final class ShopViewModel: ObservableObject { let bought = PassthroughSubject<Void, Never>(); @Published var paid = false }
                struct Home: View { @StateObject var model = ShopViewModel(); @State var cart = false; @State var help = false
                  var body: some View {
                    VStack {
                      Button("Buy") { model.bought.send() }
                      Button("Pay") { model.paid = true }
                      Button("Ask") { NotificationCenter.default.post(name: .ask, object: nil) }
                    }
                    .onReceive(model.bought) { cart = true }
                    .onReceive(model.$paid) { cart = $0 }
                    .onReceive(NotificationCenter.default.publisher(for: .ask)) { _ in help = true }
                    .sheet(isPresented: $cart) { Cart() }.sheet(isPresented: $help) { Help() }
                  }
                }
                """);
        assertThat(app.edges())
                .containsExactly("root Home", "Home/buy sheet Cart", "Home/pay sheet Cart", "Home/ask sheet Help");
    }

    @Test
    void propertyThatAPublisherIsAssignedToIsNoConstant() throws IOException {
        SwiftApp app = SwiftApp.of(folder, """
                final class Model: ObservableObject { @Published var isLoading = false; @Published var items: [String] = []
                  init() { Api.items().assign(to: &$items); Api.busy.assign(to: \\.isLoading, on: self) }
                }
                struct Home: View { @StateObject var model = Model()
                  var body: some View {
                    if model.isLoading { ProgressView() } else if model.items.isEmpty { Text("Nothing") }
                    else { List(model.items, id: \\.self) { Text($0) } }
                  }
                }
                """);
        assertThat(app.states("Home")).containsExactly("Home/default", "Home/loading", "Home/empty");
        assertThat(app.state("Home/empty").condition().atLaunch()).isNull();
    }

    @Test
    void tupleAssignmentWritesEachPart() throws IOException {
        SwiftApp app = SwiftApp.of(folder, PAGES + """
                struct Home: View { @State var cart = false; @State var count = 1
                  var body: some View { Button("Buy") { (count, cart) = (0, true) }.sheet(isPresented: $cart) { Cart() } }
                }
                """);
        assertThat(app.edges()).containsExactly("root Home", "Home/buy sheet Cart");
    }
}
