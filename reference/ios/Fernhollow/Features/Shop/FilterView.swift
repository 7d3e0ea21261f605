import SwiftUI

struct FilterView: View {
    @Binding var filter: ProductFilter
    @Environment(\.dismiss) private var dismiss

    var body: some View {
        NavigationStack {
            Form {
                Picker("Sort By", selection: $filter.sort) {
                    ForEach(ProductSort.allCases, id: \.self) { sort in
                        Text(sort.title).tag(sort)
                    }
                }
                .pickerStyle(.inline)

                Section("Show Only") {
                    Toggle("Pet Friendly", isOn: $filter.petFriendlyOnly)
                    Toggle("In Stock", isOn: $filter.inStockOnly)
                }

                Section {
                    Button("Reset Filters") { filter = ProductFilter() }
                }
            }
            .navigationTitle("Sort and Filter")
            .navigationBarTitleDisplayMode(.inline)
            .toolbar {
                ToolbarItem(placement: .confirmationAction) {
                    Button("Done") { dismiss() }
                }
            }
        }
    }
}
