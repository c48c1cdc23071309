#pragma once

#include "model/library/Library.h"
#include "rules/base/Progress.h"

#include <QThread>
#include <QTimer>

namespace vaward {

/// Stands between the window and its library, so that no work is lost. It keeps in memory what cannot be
/// stored, keeps both versions of what two programs have changed, and checks and backs up in the background.
class LibraryGuard : public QObject
{
    Q_OBJECT

public:
    explicit LibraryGuard(std::unique_ptr<Library> library);
    ~LibraryGuard() override;

    Library &library() const { return *m_library; }
    /// Closes the library, and takes the one that `reopen` gives. Unsaved work is kept.
    void replaceLibrary(const std::function<std::unique_ptr<Library>()> &reopen);

    /// The unsaved state where there is one.
    Result<Document> load(const DocumentId &id);
    /// Names the document that the window has just loaded to show, or none.
    void watch(const DocumentId &id);
    bool store(const Document &document);
    Result<> storeSteps(const Game &game, int firstChanged);

    QList<Document> unsaved() const { return m_unsaved.values(); }
    Error lastFailure() const { return m_lastFailure; }
    /// Whether some of the unsaved work is in no file either.
    bool isAnythingAtRisk() const { return !m_unsaved.isEmpty() && !m_rescued; }
    void retry();
    /// Writes all unsaved work to one .vaward file.
    Result<> rescueTo(const QString &path);

    /// Runs by itself every second.
    void lookOutside();

signals:
    void unsavedChanged();
    /// Another program has changed the watched document.
    void watchedOutdated();
    /// Another program had changed `original`, so this window's version is now `copy`.
    void keptBoth(const vaward::DocumentId &original, const vaward::DocumentId &copy);
    void damageFound(const QString &message);
    void backupFailed(const QString &message);

private:
    void adopt(std::unique_ptr<Library> library);
    void keepBoth(const Document &mine);
    void startBackup();
    void stopBackup();

    std::unique_ptr<Library> m_library;
    QMap<DocumentId, Document> m_unsaved;
    Error m_lastFailure;
    bool m_rescued = false;
    DocumentId m_watched;
    bool m_watchedOutdated = false;
    QTimer m_lookTimer;
    QTimer m_backupTimer;
    std::unique_ptr<QThread> m_backup;
    std::unique_ptr<Progress> m_backupProgress;
    bool m_backupHasFailed = false;
};

} // namespace vaward
