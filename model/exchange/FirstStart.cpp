#include "model/exchange/FirstStart.h"

#include "model/exchange/Examples.h"
#include "model/library/Library.h"

namespace vaward {

Result<> addExamplesOnce(Library &library)
{
    const QString key = "examples";
    if (!library.isWritable() || !library.remembered(key).isEmpty())
        return {};
    QList<Document> examples = exampleDocuments();
    examples.removeIf([&](const Document &example) {
        return library.find(idOf(example)) || library.loadFromBin(idOf(example));
    });
    // The first is saved last, and so leads the list of recent documents.
    std::ranges::reverse(examples);
    return library.saveAll(examples).and_then([&] { return library.remember(key, "added"); });
}

} // namespace vaward
