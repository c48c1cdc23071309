#pragma once

#include "model/document/Document.h"
#include "rules/base/Result.h"

#include <QObject>

namespace vaward {

/// A line in a list of the library.
struct Listing
{
    DocumentId id;
    DocumentKind kind = DocumentKind::Army;
    QString name;
    DocumentId rules;
    /// An army's units, or a game's turn.
    int number = 0;
};

/// Everything that a player has made, in one SQLite file. A call that returns success has reached the disk.
class Library : public QObject
{
    Q_OBJECT

public:
    /// VAWARD_LIBRARY, or the file in the user's data folder.
    static QString defaultPath();
    /// Creates an empty library where there is none.
    static Result<std::unique_ptr<Library>> open(const QString &path);
    ~Library() override;

    /// By name. The built-in rule sets are not in the library.
    QList<Listing> list(DocumentKind kind) const;
    Result<Document> load(const DocumentId &id);
    /// Adds or replaces. Fails rather than overwrite what another program has stored since load().
    Result<> save(const Document &document);
    /// Stores, in one transaction, the head, the turn and the steps from `firstChanged` on of a saved game.
    Result<> saveSteps(const Game &game, int firstChanged);

    /// The built-in rule sets, then the player's own.
    QList<SharedRules> ruleSets();

signals:
    void changed(const vaward::DocumentId &id);

private:
    class Store;
    explicit Library(std::unique_ptr<Store> store);

    std::unique_ptr<Store> m_store;
};

} // namespace vaward
