import SwiftUI

struct CareGuideView: View {
    let guide: CareGuide

    var body: some View {
        List {
            Section {
                VStack(spacing: 8) {
                    Image(systemName: guide.symbol)
                        .font(.system(size: 48))
                        .foregroundStyle(Color.accentColor)
                        .accessibilityHidden(true)
                    Text(guide.title)
                        .font(.title2.bold())
                    Text(guide.summary)
                        .font(.subheadline)
                        .foregroundStyle(.secondary)
                }
                .multilineTextAlignment(.center)
                .frame(maxWidth: .infinity)
                .padding(.vertical)
            }

            Section("Step by Step") {
                ForEach(guide.steps, id: \.self) { step in
                    VStack(alignment: .leading, spacing: 2) {
                        Text(step.title)
                            .font(.headline)
                        Text(step.detail)
                            .font(.subheadline)
                            .foregroundStyle(.secondary)
                    }
                }
            }
        }
        .navigationTitle("Care Guide")
        .navigationBarTitleDisplayMode(.inline)
    }
}
