#include "forms/shell/restore/LibraryOpening.h"

#include "forms/common/DocumentText.h"
#include "forms/common/Question.h"
#include "model/library/Backups.h"
#include "model/library/Recovery.h"
#include "rules/base/Tr.h"

#include <QDir>

namespace vaward {
namespace {

/// Nothing where the player declines.
std::optional<Result<std::unique_ptr<Library>>> offerRecovery(const QString &path, QWidget *parent,
                                                              const Answer &declining)
{
    const std::optional<Backup> backup = lastGoodBackup(path);
    const QStringList paragraphs{
        Tr::tr("%1 cannot be read. It will be kept untouched, under this name:")
            .arg(QDir::toNativeSeparators(path)),
        QFileInfo(asidePathOf(path)).fileName(),
        backup
            ? Tr::tr("The last good backup: %1.").arg(momentText(backup->made))
            : Tr::tr(
                "There is no automatic backup. If you have one of your own, start afresh and restore it from the File menu.")};
    QList<Answer> answers{{"startAfresh", Tr::tr("Start a new library")}, declining};
    if (backup)
        answers.prepend({"restoreBackup", Tr::tr("Restore the backup")});
    const QString answer = ask(parent, Tr::tr("The library is damaged"), paragraphs.join("\n\n"), answers);
    if (answer == declining.objectName)
        return std::nullopt;
    return setAsideAndReplace(path, answer == "restoreBackup" ? backup->path : QString())
        .and_then([&](const QString &) { return Library::open(path); });
}

} // namespace

std::unique_ptr<Library> openLibraryOrAsk(const QString &path, QWidget *parent)
{
    const Answer quit{"quit", Tr::tr("Quit")};
    Result<std::unique_ptr<Library>> library = Library::open(path);
    if (!library && conditionOf(path) == LibraryCondition::Damaged) {
        auto recovered = offerRecovery(path, parent, quit);
        if (!recovered)
            return nullptr;
        library = std::move(*recovered);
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
    auto recovered = offerRecovery(path, parent, {"notNow", Tr::tr("Not now")});
    if (!recovered)
        return Library::unavailable(path, {Tr::tr("The library is damaged, so nothing is saved in it.")});
    return *recovered ? std::move(**recovered) : Library::unavailable(path, recovered->error());
}

} // namespace vaward
