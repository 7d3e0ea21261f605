package dev.portproof.facts.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A SwiftUI app of any size. Each screen has a model, four states, a form and an alert, and links to two more. */
final class GeneratedApp {
    private static final String SCREEN = """
            struct ItemN: Identifiable { let id: Int; let name: String; let price: Double }
            @Observable final class ModelN {
                enum Phase { case loading, failed(String), loaded([ItemN]) }
                var phase = Phase.loading
                var saved: [ItemN] = []
                func load() async {
                    do {
                        let (data, _) = try await URLSession.shared.data(from: URL(string: "https://example.com/N")!)
                        phase = .loaded(try JSONDecoder().decode([ItemN].self, from: data))
                    } catch { phase = .failed(error.localizedDescription) }
                }
            }
            struct ScreenN: View {
                @State private var model = ModelN()
                @State private var note = ""
                @State private var asking = false
                var body: some View {
                    List {
                        switch model.phase {
                        case .loading: ProgressView("Loading")
                        case .failed(let reason): Text(reason); Button("Retry") { Task { await model.load() } }
                        case .loaded(let items):
                            if items.isEmpty { Text("Nothing in N") }
                            ForEach(items) { item in Button(item.name) { model.saved.append(item) } }
                        }
                        TextField("Note", text: $note)
                        Button("Clear") { asking = true }.disabled(note.isEmpty)
                        LINKS
                    }
                    .navigationTitle("Page N")
                    .task { await model.load() }
                    .alert("Clear the note?", isPresented: $asking) { Button("Yes") { note = "" } }
                }
            }
            """;

    private GeneratedApp() {}

    static Path write(Path folder, int screens) throws IOException {
        Files.createDirectories(folder);
        Files.writeString(
                folder.resolve("Big.swift"),
                "@main struct Big: App { var body: some Scene { WindowGroup { NavigationStack { Screen1() } } } }");
        for (int n = 1; n <= screens; n++) {
            StringBuilder links = new StringBuilder();
            for (int next = 2 * n; next <= Math.min(2 * n + 1, screens); next++) {
                links.append("NavigationLink(\"To %d\") { Screen%1$d() }\n".formatted(next));
            }
            Files.writeString(
                    folder.resolve("Screen" + n + ".swift"),
                    SCREEN.replaceAll("N\\b", String.valueOf(n)).replace("LINKS", links));
        }
        return folder;
    }
}
