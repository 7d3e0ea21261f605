import SwiftUI

struct HelpView: View {
    var body: some View {
        List {
            Section("Common Questions") {
                QuestionRow(
                    question: "What if my plant arrives damaged?",
                    answer: "Tell us within 30 days and we’ll replace it for free."
                )
                QuestionRow(
                    question: "Can I change my order?",
                    answer: "You can cancel it until it ships, then place a new one."
                )
                QuestionRow(
                    question: "Do you ship in winter?",
                    answer: "Yes. On cold days we add a heat pack to the box."
                )
            }

            Section {
                LabeledContent("Email", value: "help@fernhollow.example")
            } header: {
                Text("Contact Us")
            } footer: {
                Text("We reply within one business day.")
            }
        }
        .navigationTitle("Help")
    }
}

private struct QuestionRow: View {
    let question: LocalizedStringKey
    let answer: LocalizedStringKey

    var body: some View {
        VStack(alignment: .leading, spacing: 2) {
            Text(question)
                .font(.headline)
            Text(answer)
                .font(.subheadline)
                .foregroundStyle(.secondary)
        }
    }
}
