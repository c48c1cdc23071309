#include "forms/shell/restore/LibraryOpening.h"

#include "forms/common/DocumentText.h"
#include "forms/common/LongWork.h"
#include "forms/common/Question.h"
#include "model/library/Condition.h"
#include "model/library/Repair.h"
#include "rules/base/Tr.h"

#include <QDir>

namespace vaward {
namespace {

constexpr int mostLossesShown = 8;

QString lossText(const RepairLoss &loss)
{
    const QString name = shownName({.name = loss.name});
    switch (loss.kind) {
    case RepairLoss::Kind::Earlier:
        return Tr::tr("“%1” goes back to its last whole state: %2.").arg(name, momentText(loss.saved));
    case RepairLoss::Kind::PiecedTogether:
        return Tr::tr("“%1” is pieced together, with %n step(s). Check its log.", nullptr, loss.steps)
            .arg(name);
    case RepairLoss::Kind::Lost:
        break;
    }
    return Tr::tr("“%1” is lost: no earlier version or backup has it.").arg(name);
}

QString repairText(const Repair &repair, const QString &path)
{
    QStringList lines{
        Tr::tr("A repair keeps %n document(s) exactly as last saved.", nullptr, repair.wholeDocuments)};
    for (const RepairLoss &loss : repair.losses.mid(0, mostLossesShown))
        lines.append("• " + lossText(loss));
    if (repair.losses.size() > mostLossesShown)
        lines.append(Tr::tr("… and %n more", nullptr, int(repair.losses.size()) - mostLossesShown));
    if (repair.mayLackDocuments)
        lines.append(
            "• "
            + Tr::tr(
                "What is in no automatic backup may be missing. If you have a backup of your own, restore it afterwards."));
    return lines.join('\n') + "\n\n"
           + Tr::tr("The damaged file is kept untouched, as %1")
                 .arg(QDir::toNativeSeparators(asidePathOf(path)));
}

/// Nothing where the player declines.
std::optional<Result<std::unique_ptr<Library>>> offerRepair(const QString &path, QWidget *parent,
                                                            const Answer &declining)
{
    const auto repair = withProgress(parent, Tr::tr("Looking for what can be saved"),
                                     [path](Progress *progress) { return prepareRepair(path, progress); });
    if (!repair)
        return std::nullopt;
    if (!*repair)
        return failure(repair->error());
    if (ask(parent, Tr::tr("The library is damaged"), repairText(**repair, path),
            {{"repair", Tr::tr("Repair")}, declining})
        != "repair")
        return std::nullopt;
    return putInPlace(**repair, path).and_then([&](const QString &) { return Library::open(path); });
}

} // namespace

std::unique_ptr<Library> openLibraryOrAsk(const QString &path, QWidget *parent)
{
    const Answer quit{"quit", Tr::tr("Quit")};
    Result<std::unique_ptr<Library>> library = Library::open(path);
    if (library && (*library)->isDamaged()) {
        library->reset();
        return recoverLibrary(path, parent);
    }
    if (!library && isDamaged(conditionOf(path))) {
        auto repaired = offerRepair(path, parent, quit);
        if (!repaired)
            return nullptr;
        library = std::move(*repaired);
    }
    if (library)
        return std::move(*library);
    const QString text = library.error().message + "\n\n"
                         + Tr::tr("You can carry on without a library, and save your work as files.");
    if (ask(parent, Tr::tr("The library cannot be opened"), text, {{"carryOn", Tr::tr("Carry on")}, quit})
        == "quit")
        return nullptr;
    return Library::unavailable(path, library.error());
}

std::unique_ptr<Library> recoverLibrary(const QString &path, QWidget *parent)
{
    auto repaired = offerRepair(path, parent, {"notNow", Tr::tr("Not now")});
    if (repaired && *repaired)
        return std::move(**repaired);
    if (repaired)
        ask(parent, Tr::tr("The library is damaged"), repaired->error().message,
            {{"close", Tr::tr("Close")}});
    Result<std::unique_ptr<Library>> library = Library::open(path);
    return library ? std::move(*library) : Library::unavailable(path, library.error());
}

} // namespace vaward
