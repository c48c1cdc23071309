#pragma once

#include "forms/common/Workspace.h"
#include "model/library/Library.h"

#include <QTemporaryDir>

namespace vaward {

/// A Workspace on a real, temporary library, which records what it is asked to do.
class TestWorkspace : public Workspace
{
public:
    TestWorkspace();

    Library &library() override { return *m_library; }
    bool store(const Document &document) override;
    Result<> storeSteps(const Game &game, int firstChanged) override
    {
        return library().saveSteps(game, firstChanged);
    }
    void open(const DocumentId &id) override { opened.append(id); }
    void print(const Document &document) override { printed.append(document); }
    void play(const Document &document) override { played.append(document); }
    void pasteList() override { ++pasteRequests; }
    void showOdds(const SharedRules &rules) override { oddsShown.append(rules); }
    void showLibrary() override { ++libraryRequests; }
    void toggleFullScreen() override { fullScreen = !fullScreen; }
    void notify(const QString &text) override { notices.append(text); }
    void complain(const Error &error) override { complaints.append(error.message); }
    DistanceStyle distanceStyle() const override { return style; }

    /// A path in the temporary folder, which holds "library.sqlite".
    QString path(const QString &fileName) const { return m_folder.filePath(fileName); }

    /// As a second program would read it from the disk. Throws where it is not there.
    template <class Kind>
    Kind stored(const DocumentId &id) const
    {
        return std::get<Kind>(Library::open(m_library->path()).value()->load(id).value());
    }

    QList<DocumentId> opened;
    QList<Document> printed;
    QList<Document> played;
    int pasteRequests = 0;
    QList<SharedRules> oddsShown;
    int libraryRequests = 0;
    bool fullScreen = false;
    QStringList notices;
    QStringList complaints;
    DistanceStyle style;

private:
    QTemporaryDir m_folder;
    std::unique_ptr<Library> m_library;
};

} // namespace vaward
