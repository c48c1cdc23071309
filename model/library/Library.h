#pragma once

#include "model/library/Listing.h"
#include "rules/base/Result.h"

#include <QObject>

namespace vaward {

struct StorageFault;

/// Everything that a player has made, in one SQLite file. A call that returns success has reached the disk.
/// Several programs may have the same file open. Whatever is read is checked, and a damaged document fails
/// alone.
class Library : public QObject
{
    Q_OBJECT

public:
    /// VAWARD_LIBRARY, or the file in the user's data folder.
    static QString defaultPath();
    /// Creates an empty library where there is none. An older one is backed up and upgraded. A newer one, or
    /// one whose lists are damaged, is refused and left as it is.
    static Result<std::unique_ptr<Library>> open(const QString &path);
    /// Stands in for a library that cannot be opened: it is empty, and every change fails with `why`.
    /// Null where SQLite itself is missing.
    static std::unique_ptr<Library> unavailable(const QString &path, const Error &why);
    ~Library() override;

    QString path() const;
    /// False for a file that is read-only, damaged or unavailable.
    bool isWritable() const;
    /// The same, with the reason.
    Result<> checkWritable() const;
    /// Whether damage has been met since it was opened.
    bool isDamaged() const;
    /// For damage that was found from outside. Stops all writing, unless the file's structure is sound.
    void markDamaged(bool structureIsSound);
    /// Fails if the lists are not what the library holds. Too slow to ask before each list.
    Result<> checkLists() const;

    /// By name. The built-in rule sets are not in the library.
    QList<Listing> list(DocumentKind kind) const;
    /// The last saved first.
    QList<Listing> recent(int count) const;
    /// Nothing for what is in the bin.
    std::optional<Listing> find(const DocumentId &id) const;
    /// Gives a built-in rule set too.
    Result<Document> load(const DocumentId &id);
    /// Adds or replaces. Fails rather than overwrite what another program has stored since load().
    Result<> save(const Document &document);
    /// Stores nothing, and gives false, where a listed document of its kind has its name.
    Result<bool> saveIfNameIsFree(const Document &document);
    /// All of them, or none.
    Result<> saveAll(const QList<Document> &documents);
    /// Stores, in one transaction, the head, the turn and the steps from `firstChanged` on of a saved game.
    Result<> saveSteps(const Game &game, int firstChanged);

    /// The built-in rule sets, then the player's own.
    QList<SharedRules> ruleSets();

    Result<> moveToBin(const DocumentId &id);
    Result<> restoreFromBin(const DocumentId &id);
    /// Removes documents in the bin, with their versions, for good.
    Result<> erase(const QList<DocumentId> &ids);
    /// The last deleted first.
    QList<BinnedDocument> bin() const;
    Result<Document> loadFromBin(const DocumentId &id) const;

    /// The newest first, without the present state.
    QList<Version> versions(const DocumentId &id) const;
    Result<Document> loadVersion(VersionId version) const;
    /// The present state becomes a version in its turn.
    Result<> restoreVersion(VersionId version);

    /// Small facts that belong with the library, such as a player's own words for unit types.
    QString remembered(const QString &key) const;
    Result<> remember(const QString &key, const QString &value);

    /// Whether another program has changed the document since this one loaded or saved it.
    bool isChangedElsewhere(const DocumentId &id) const;
    /// Cheap enough to call every second. Emits the signals for what other programs have done.
    void lookForOutsideChanges();

signals:
    /// It was saved, deleted or restored, by this program or another.
    void changed(const vaward::DocumentId &id);
    /// Another program has changed a document that this one has loaded or saved.
    void changedElsewhere(const vaward::DocumentId &id);
    /// Any of the lists may be different.
    void reloaded();
    /// Each time that something damaged is asked for.
    void damageFound(const QString &message) const;

private:
    class Store;
    explicit Library(std::unique_ptr<Store> store);

    template <class Work>
    auto reading(Work work, const DocumentId &wanted = {}) const;
    template <class Work>
    Result<> writing(Work work);
    Result<> setBinned(const DocumentId &id, bool binned);
    Error reported(const StorageFault &fault, const QString &sentence) const;

    std::unique_ptr<Store> m_store;
};

} // namespace vaward
