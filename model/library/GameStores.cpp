#include "model/library/GameStores.h"

#include "model/library/Library.h"

#include <QRegularExpression>

namespace vaward {

GameStore storeIn(Library &library)
{
    const auto addRematch = [&library](const DocumentId &original, Game rematch) {
        // "Friday (2)" after "Friday", and then "Friday (3)".
        static const QRegularExpression counter(R"( \(\d+\)$)");
        const std::optional<Listing> listing = library.find(original);
        QString name = listing ? listing->name : rematch.name;
        rematch.name = unusedName(name.remove(counter), library.list(DocumentKind::Game));
        return library.save(rematch).map([&] { return rematch.name; });
    };
    return {std::bind_front(&Library::saveSteps, &library), addRematch};
}

} // namespace vaward
