#include "forms/shell/LibraryGuard.h"

#include "model/document/DocumentFile.h"
#include "model/document/Files.h"
#include "model/library/Backups.h"
#include "model/library/Condition.h"
#include "rules/base/Tr.h"

#include <QApplication>

using namespace std::chrono_literals;

namespace vaward {

LibraryGuard::LibraryGuard(std::unique_ptr<Library> library)
{
    adopt(std::move(library));
    connect(&m_lookTimer, &QTimer::timeout, this, &LibraryGuard::lookOutside);
    connect(&m_backupTimer, &QTimer::timeout, this, &LibraryGuard::startBackup);
    m_lookTimer.start(1s);
    m_backupTimer.start(2s);
}

LibraryGuard::~LibraryGuard()
{
    stopBackup();
}

void LibraryGuard::stopBackup()
{
    if (!m_backup)
        return;
    m_backupProgress->cancel();
    m_backup->wait();
    m_backup.reset();
}

void LibraryGuard::adopt(std::unique_ptr<Library> library)
{
    m_library = std::move(library);
    connect(m_library.get(), &Library::damageFound, this, &LibraryGuard::damageFound, Qt::QueuedConnection);
    connect(m_library.get(), &Library::changedElsewhere, this,
            [this](const DocumentId &id) { m_watchedOutdated |= id == m_watched; });
}

void LibraryGuard::replaceLibrary(const std::function<std::unique_ptr<Library>()> &reopen)
{
    stopBackup();
    m_library.reset();
    adopt(reopen());
    retry();
}

Result<Document> LibraryGuard::load(const DocumentId &id)
{
    return m_unsaved.contains(id) ? m_unsaved.value(id) : m_library->load(id);
}

void LibraryGuard::watch(const DocumentId &id)
{
    m_watched = id;
    m_watchedOutdated = false;
}

bool LibraryGuard::store(const Document &document)
{
    const DocumentId id = idOf(document);
    const bool outdated = id == m_watched && m_watchedOutdated;
    const Result<> saved = outdated ? Result<>(failure(QString())) : m_library->save(document);
    const bool inConflict = !saved && (outdated || m_library->isChangedElsewhere(id));
    if (!saved && !inConflict) {
        m_rescued = m_rescued && m_unsaved.value(id) == document;
        m_unsaved.insert(id, document);
        m_lastFailure = saved.error();
        emit unsavedChanged();
        return false;
    }
    if (m_unsaved.remove(id) > 0)
        emit unsavedChanged();
    if (inConflict)
        keepBoth(document);
    return saved.has_value();
}

Result<> LibraryGuard::storeSteps(const Game &game, int firstChanged)
{
    if (!m_unsaved.contains(game.id)) {
        Result<> saved = m_library->saveSteps(game, firstChanged);
        if (saved || m_library->isChangedElsewhere(game.id))
            return saved;
    }
    store(game);
    return {};
}

void LibraryGuard::keepBoth(const Document &mine)
{
    const Document copy = withIdAndName(mine, newDocumentId(), Tr::tr("%1 (my version)").arg(nameOf(mine)));
    store(copy);
    emit keptBoth(idOf(mine), idOf(copy));
}

void LibraryGuard::retry()
{
    for (const Document &document : unsaved())
        store(document);
}

Result<> LibraryGuard::rescueTo(const QString &path)
{
    return writeFile(path, writeDocuments(unsaved())).map([this] { m_rescued = true; });
}

void LibraryGuard::lookOutside()
{
    // A dialog or menu may belong to the page that a change would replace.
    if (!m_library || QApplication::activeModalWidget() || QApplication::activePopupWidget())
        return;
    m_library->lookForOutsideChanges();
    if (m_watchedOutdated && m_unsaved.contains(m_watched))
        retry();
    else if (m_watchedOutdated)
        emit watchedOutdated();
}

void LibraryGuard::startBackup()
{
    m_backupTimer.setInterval(10min);
    if (!m_library || !m_library->isWritable() || (m_backup && m_backup->isRunning()))
        return;
    const bool first = !m_backupProgress;
    m_backupProgress = std::make_unique<Progress>();
    m_backup.reset(
        QThread::create([this, first, path = m_library->path(), progress = m_backupProgress.get()] {
            const Result<> made = backUpIfDue(path, QDateTime::currentDateTimeUtc(), progress);
            const LibraryCondition condition =
                first || !made ? conditionOf(path, progress) : LibraryCondition::Sound;
            if (progress->isCancelled())
                return;
            QMetaObject::invokeMethod(this, [this, made, condition] {
                if (isDamaged(condition) && m_library)
                    m_library->markDamaged(condition == LibraryCondition::DamagedContent);
                else if (!made && !std::exchange(m_backupHasFailed, true))
                    emit backupFailed(made.error().message);
            });
        }));
    m_backup->start(QThread::LowPriority);
}

} // namespace vaward
