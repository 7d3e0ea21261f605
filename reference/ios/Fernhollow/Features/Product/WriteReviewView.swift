import SwiftUI

struct WriteReviewView: View {
    private let onSubmitted: (Review) -> Void

    @Environment(\.shopAPI) private var api
    @Environment(\.dismiss) private var dismiss
    @Environment(AccountStore.self) private var account
    @State private var draft: ReviewDraft
    @State private var isSubmitting = false
    @State private var didFail = false

    init(product: Product, onSubmitted: @escaping (Review) -> Void) {
        self.onSubmitted = onSubmitted
        _draft = State(initialValue: ReviewDraft(productID: product.id))
    }

    var body: some View {
        NavigationStack {
            Form {
                Section("Your Rating") {
                    HStack(spacing: 16) {
                        ForEach(1...5, id: \.self) { star in
                            Button {
                                draft.rating = star
                            } label: {
                                Image(systemName: star <= draft.rating ? "star.fill" : "star")
                            }
                            .accessibilityLabel(Text("\(star) out of 5 stars"))
                        }
                    }
                    .buttonStyle(.borderless)
                    .font(.title)
                    .tint(.orange)
                    .frame(maxWidth: .infinity)
                }

                Section {
                    TextField("Title", text: $draft.title)
                    TextField("How is your plant doing?", text: $draft.text, axis: .vertical)
                        .lineLimit(4, reservesSpace: true)
                } footer: {
                    Text("Your name appears next to your review.")
                }
            }
            .navigationTitle("New Review")
            .navigationBarTitleDisplayMode(.inline)
            .toolbar {
                ToolbarItem(placement: .cancellationAction) {
                    Button("Cancel") { dismiss() }
                }
                ToolbarItem(placement: .confirmationAction) {
                    Button("Submit") { submit() }
                        .disabled(!draft.isValid || isSubmitting)
                }
            }
            .alert("Review Not Sent", isPresented: $didFail) {
                Button("OK", role: .cancel) {}
            } message: {
                Text("Your text is still here. Please try again in a moment.")
            }
        }
    }

    private func submit() {
        isSubmitting = true
        Task {
            do {
                let receipt = try await api.submit(draft)
                onSubmitted(Review(
                    id: receipt.id,
                    author: account.profile.name,
                    rating: draft.rating,
                    title: draft.title,
                    text: draft.text,
                    date: receipt.date
                ))
                dismiss()
            } catch {
                isSubmitting = false
                didFail = true
            }
        }
    }
}
