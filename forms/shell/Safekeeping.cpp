#include "forms/shell/Safekeeping.h"

#include "model/document/DocumentFile.h"
#include "model/document/Files.h"
#include "model/library/Backups.h"
#include "model/library/Recovery.h"
#include "rules/base/Tr.h"

#include <QApplication>

using namespace std::chrono_literals;

namespace vaward {

Safekeeping::Safekeeping(std::unique_ptr<Library> library)
{
    adopt(std::move(library));
    connect(&m_lookTimer, &QTimer::timeout, this, &Safekeeping::lookOutside);
    connect(&m_backupTimer, &QTimer::timeout, this, &Safekeeping::startBackup);
    m_lookTimer.start(1s);
    m_backupTimer.start(2s);
}

Safekeeping::~Safekeeping()
{
    if (m_backup)
        m_backup->wait();
}

void Safekeeping::adopt(std::unique_ptr<Library> library)
{
    m_library = std::move(library);
    connect(m_library.get(), &Library::damageFound, this, &Safekeeping::damageFound, Qt::QueuedConnection);
    connect(m_library.get(), &Library::changedElsewhere, this,
            [this](const DocumentId &id) { m_watchedOutdated |= id == m_watched; });
}

void Safekeeping::replaceLibrary(const std::function<std::unique_ptr<Library>()> &reopen)
{
    if (m_backup)
        m_backup->wait();
    m_library.reset();
    adopt(reopen());
    retry();
}

Result<Document> Safekeeping::load(const DocumentId &id)
{
    return m_unsaved.contains(id) ? m_unsaved.value(id) : m_library->load(id);
}

void Safekeeping::watch(const DocumentId &id)
{
    m_watched = id;
    m_watchedOutdated = false;
}

bool Safekeeping::store(const Document &document)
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

Result<> Safekeeping::storeSteps(const Game &game, int firstChanged)
{
    if (!m_unsaved.contains(game.id)) {
        Result<> saved = m_library->saveSteps(game, firstChanged);
        if (saved || m_library->isChangedElsewhere(game.id))
            return saved;
    }
    store(game);
    return {};
}

void Safekeeping::keepBoth(const Document &mine)
{
    const Document copy = withIdAndName(mine, newDocumentId(), Tr::tr("%1 (my version)").arg(nameOf(mine)));
    store(copy);
    emit keptBoth(idOf(mine), idOf(copy));
}

void Safekeeping::retry()
{
    for (const Document &document : unsaved())
        store(document);
}

Result<> Safekeeping::rescueTo(const QString &path)
{
    return writeFile(path, writeDocuments(unsaved())).map([this] { m_rescued = true; });
}

void Safekeeping::lookOutside()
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

void Safekeeping::startBackup()
{
    m_backupTimer.setInterval(10min);
    if (!m_library || !m_library->isWritable() || (m_backup && m_backup->isRunning()))
        return;
    m_backup.reset(QThread::create([this, path = m_library->path()] {
        const Result<> made = backUpIfDue(path);
        const bool damaged = !made && conditionOf(path) == LibraryCondition::Damaged;
        QMetaObject::invokeMethod(this, [this, made, damaged] {
            if (damaged && m_library)
                m_library->markDamaged();
            else if (!made && !std::exchange(m_backupHasFailed, true))
                emit backupFailed(made.error().message);
        });
    }));
    m_backup->start(QThread::LowPriority);
}

} // namespace vaward
