#include "model/library/Library.h"

#include "model/library/Backups.h"
#include "model/library/LibrarySchema.h"
#include "model/library/Recovery.h"
#include "model/library/Tables.h"
#include "rules/base/Tr.h"
#include "rules/set/BuiltInRules.h"

#include <QDir>
#include <QTemporaryDir>

namespace vaward {

class Library::Store
{
public:
    /// What this program last saw of a document.
    struct Sighting
    {
        Revision revision = 0;
        /// The first change after loading always keeps a version.
        bool justLoaded = false;
    };

    Store(QString libraryPath, const QString &file)
        : path(std::move(libraryPath)), database(file, Database::Access::ReadWrite), tables(database)
    {
        database.run("PRAGMA foreign_keys = ON");
        database.run("PRAGMA synchronous = FULL");
        if (database.isWritable())
            useWriteAheadLog();
        migrate(database, path);
        dataVersion = database.value("PRAGMA data_version").toLongLong();
    }

    bool isStale(const DocumentId &id)
    {
        const std::optional<Revision> stored = tables.revisionOf(id);
        return stored && (!seen.contains(id) || seen.value(id).revision != *stored);
    }

    void requireFresh(const DocumentId &id, const QString &name)
    {
        if (isStale(id))
            throw StorageFault{
                StorageFault::Kind::Other,
                Tr::tr("another window or program has changed “%1” in the meantime").arg(name)};
    }

    QString path;
    Database database;
    Tables tables;
    qint64 dataVersion = 0;
    QHash<DocumentId, Sighting> seen;
    /// The first step of a game that a failed call left unstored.
    QHash<DocumentId, int> firstUnstoredStep;
    QHash<DocumentId, std::pair<Revision, SharedRules>> ownRules;
    /// Why nothing may be written.
    std::optional<Error> refusal;

private:
    void useWriteAheadLog()
    {
        try {
            database.run("PRAGMA journal_mode = WAL");
        } catch (const StorageFault &) {
            // Another program is making the same change, or the disk allows no log. Either way it works on.
        }
    }
};

namespace {

Error openingError(const QString &path, const StorageFault &fault)
{
    QString message =
        Tr::tr("Cannot open the library %1: %2.").arg(QDir::toNativeSeparators(path), fault.cause);
    if (fault.kind != StorageFault::Kind::Other)
        message += ' ' + Tr::tr("It has been left as it is.");
    const auto backup = fault.kind == StorageFault::Kind::Damaged ? lastGoodBackup(path) : std::nullopt;
    if (backup)
        message += ' '
                   + Tr::tr("The last good backup is %1; Vaward's window offers to restore it.")
                         .arg(QDir::toNativeSeparators(backup->path));
    return {message};
}

Error reported(const Library &library, std::optional<Error> &refusal, const StorageFault &fault,
               const QString &sentence)
{
    const Error error{sentence.arg(QDir::toNativeSeparators(library.path()), fault.cause)};
    if (fault.kind == StorageFault::Kind::Damaged && !refusal) {
        refusal = error;
        emit library.damageFound(error.message);
    }
    return error;
}

} // namespace

template <class Work>
auto Library::reading(Work work) const
{
    using Outcome = Result<decltype(work())>;
    try {
        const Transaction snapshot(m_store->database, Transaction::Purpose::Reading);
        return Outcome(work());
    } catch (const StorageFault &fault) {
        return Outcome(
            failure(reported(*this, m_store->refusal, fault, Tr::tr("Cannot read the library %1: %2."))));
    }
}

template <class Work>
Result<> Library::writing(Work work)
{
    if (m_store->refusal)
        return failure(*m_store->refusal);
    const auto seenBefore = m_store->seen;
    try {
        Transaction transaction(m_store->database, Transaction::Purpose::Writing);
        // A newer Vaward may have upgraded the file since it was opened.
        schemaVersionOf(m_store->database);
        work();
        transaction.commit();
        return {};
    } catch (const StorageFault &fault) {
        m_store->seen = seenBefore;
        return failure(
            reported(*this, m_store->refusal, fault, Tr::tr("Cannot save to the library %1: %2.")));
    }
}

Library::Library(std::unique_ptr<Store> store) : m_store(std::move(store)) {}

Library::~Library() = default;

Result<std::unique_ptr<Library>> Library::open(const QString &path)
{
    try {
        const QFileInfo file(path);
        vetLibrary(path);
        QDir().mkpath(file.absolutePath());
        auto store = std::make_unique<Store>(file.absoluteFilePath(), file.absoluteFilePath());
        return std::unique_ptr<Library>(new Library(std::move(store)));
    } catch (const StorageFault &fault) {
        return failure(openingError(path, fault));
    }
}

std::unique_ptr<Library> Library::unavailable(const QString &path, const Error &why)
{
    try {
        auto store = std::make_unique<Store>(path, ":memory:");
        store->refusal = why;
        return std::unique_ptr<Library>(new Library(std::move(store)));
    } catch (const StorageFault &) {
        return nullptr;
    }
}

QString Library::path() const
{
    return m_store->path;
}

bool Library::isWritable() const
{
    return !m_store->refusal && m_store->database.isWritable();
}

void Library::markDamaged()
{
    reported(*this, m_store->refusal, StorageFault::damage(), Tr::tr("Cannot read the library %1: %2."));
}

QList<Listing> Library::recent(int count) const
{
    return reading([&] { return m_store->tables.recent(count); }).value_or(QList<Listing>());
}

QList<Listing> Library::list(DocumentKind kind) const
{
    return reading([&] { return m_store->tables.list(kind); }).value_or(QList<Listing>());
}

std::optional<Listing> Library::find(const DocumentId &id) const
{
    return reading([&] { return m_store->tables.find(id); }).value_or(std::nullopt);
}

Result<Document> Library::load(const DocumentId &id)
{
    if (const std::optional<SharedRules> rules = builtInRules(id))
        return *rules;
    bool outdated = false;
    const Result<Document> document = reading([&] {
        Document stored = m_store->tables.read(id);
        outdated = m_store->seen.contains(id) && m_store->isStale(id);
        m_store->seen.insert(id, {*m_store->tables.revisionOf(id), true});
        return stored;
    });
    // Whoever holds the older state must hear of it, as save() can no longer tell.
    if (outdated)
        emit changedElsewhere(id);
    return document;
}

Result<> Library::save(const Document &document)
{
    return saveAll({document});
}

Result<> Library::saveAll(const QList<Document> &documents)
{
    const Result<> saved = writing([&] {
        for (const Document &document : documents) {
            const DocumentId id = idOf(document);
            if (builtInRuleIds().contains(id))
                throw StorageFault{StorageFault::Kind::Other, Tr::tr("built-in rules are changed in a copy")};
            m_store->requireFresh(id, nameOf(document));
            if (m_store->seen.contains(id))
                m_store->tables.keepVersion(id, m_store->seen.value(id).justLoaded);
            m_store->seen.insert(id, {m_store->tables.write(document)});
        }
    });
    if (saved && documents.size() == 1)
        emit changed(idOf(documents.first()));
    else if (saved)
        emit reloaded();
    return saved;
}

Result<> Library::saveSteps(const Game &game, int firstChanged)
{
    const int first = std::min(firstChanged, m_store->firstUnstoredStep.value(game.id, firstChanged));
    m_store->firstUnstoredStep.insert(game.id, first);
    return writing([&] {
               Tables &tables = m_store->tables;
               m_store->requireFresh(game.id, game.name);
               m_store->seen.insert(
                   game.id, {tables.find(game.id) ? tables.writeSteps(game, first) : tables.write(game)});
           })
        .map([&] {
            m_store->firstUnstoredStep.remove(game.id);
            emit changed(game.id);
        });
}

QList<SharedRules> Library::ruleSets()
{
    QList<SharedRules> sets = allBuiltInRules();
    for (const Listing &listing : list(DocumentKind::Rules)) {
        const Result<SharedRules> rules = reading([&] {
            const Revision revision = m_store->tables.revisionOf(listing.id).value_or(0);
            auto &cached = m_store->ownRules[listing.id];
            if (cached.first != revision)
                cached = {revision, rulesOf(m_store->tables.read(listing.id))};
            return cached.second;
        });
        if (rules)
            sets.append(*rules);
    }
    return sets;
}

Result<> Library::setBinned(const DocumentId &id, bool binned)
{
    return writing([&] {
               const bool stale = m_store->isStale(id);
               const Revision revision = m_store->tables.setBinned(id, binned);
               if (!stale)
                   m_store->seen.insert(id, {revision, true});
           })
        .map([&] { emit changed(id); });
}

Result<> Library::moveToBin(const DocumentId &id)
{
    return setBinned(id, true);
}

Result<> Library::restoreFromBin(const DocumentId &id)
{
    return setBinned(id, false);
}

Result<> Library::erase(const QList<DocumentId> &ids)
{
    return writing([&] {
        for (const DocumentId &id : ids)
            m_store->tables.erase(id);
    });
}

QList<BinnedDocument> Library::bin() const
{
    return reading([&] { return m_store->tables.bin(); }).value_or(QList<BinnedDocument>());
}

Result<Document> Library::loadFromBin(const DocumentId &id) const
{
    return reading([&] { return m_store->tables.read(id, Tables::Place::Bin); });
}

QList<Version> Library::versions(const DocumentId &id) const
{
    return reading([&] { return m_store->tables.versions(id); }).value_or(QList<Version>());
}

Result<Document> Library::loadVersion(VersionId version) const
{
    return reading([&] { return m_store->tables.readVersion(version); });
}

Result<> Library::restoreVersion(VersionId version)
{
    DocumentId id;
    return writing([&] {
               const Document earlier = m_store->tables.readVersion(version);
               id = idOf(earlier);
               m_store->tables.keepVersion(id, true);
               m_store->seen.insert(id, {m_store->tables.write(earlier), true});
           })
        .map([&] { emit changed(id); });
}

QString Library::remembered(const QString &key) const
{
    return reading([&] { return m_store->tables.fact(key); }).value_or(QString());
}

Result<> Library::remember(const QString &key, const QString &value)
{
    return writing([&] { m_store->tables.setFact(key, value); });
}

bool Library::isChangedElsewhere(const DocumentId &id) const
{
    return reading([&] { return m_store->isStale(id); }).value_or(false);
}

void Library::lookForOutsideChanges()
{
    const auto version = reading([&] { return m_store->database.value("PRAGMA data_version").toLongLong(); });
    if (version && std::exchange(m_store->dataVersion, *version) != *version)
        announceOutsideChanges();
}

void Library::announceOutsideChanges()
{
    emit reloaded();
    for (const DocumentId &id : m_store->seen.keys()) {
        if (isChangedElsewhere(id)) {
            emit changedElsewhere(id);
            emit changed(id);
        }
    }
}

Result<> Library::restoreBackup(const QString &backupPath)
{
    if (m_store->refusal)
        return failure(*m_store->refusal);
    try {
        if (!QFileInfo::exists(backupPath) || conditionOf(backupPath) == LibraryCondition::Missing)
            throw StorageFault{StorageFault::Kind::Foreign, Tr::tr("it is not a Vaward library")};
        vetLibrary(backupPath);
        // An older backup is upgraded as a copy.
        const QTemporaryDir scratch;
        const QString copy = scratch.filePath("backup.sqlite");
        if (!scratch.isValid())
            throw StorageFault{StorageFault::Kind::Other, scratch.errorString()};
        if (const Result<> ready =
                backUpLibrary(backupPath, copy).and_then([&] { return open(copy).map([](auto &&) {}); });
            !ready)
            return ready;
        keepBackup(m_store->database, path(), Backup::Reason::BeforeRestore);
        m_store->database.run("ATTACH ? AS backup", {copy});
        const Result<> replaced = writing([&] { m_store->tables.replaceAllWith("backup"); });
        m_store->database.run("DETACH backup");
        return replaced.map([&] { announceOutsideChanges(); });
    } catch (const StorageFault &fault) {
        return failure(
            Tr::tr("Cannot restore %1: %2.").arg(QDir::toNativeSeparators(backupPath), fault.cause));
    }
}

} // namespace vaward
