#include "model/library/Repair.h"

#include "model/library/Backups.h"
#include "model/library/LibrarySchema.h"
#include "model/library/Remains.h"
#include "model/library/Tables.h"
#include "rules/base/Tr.h"
#include "rules/set/BuiltInRules.h"

#include <QDir>
#include <QSet>
#include <QTemporaryDir>

#include <deque>

namespace vaward {
namespace {

QString repairedFileIn(const QTemporaryDir &folder)
{
    return folder.filePath("library.sqlite");
}

/// Fills an empty library from the remains of a damaged one and, where those fall short, of its backups.
class Rebuilder
{
public:
    Rebuilder(const QString &libraryPath, Database &target, Repair &repair)
        : m_paths{libraryPath}, m_target(target), m_tables(target), m_bodies(target), m_repair(repair)
    {
        for (const Backup &backup : backupsOf(libraryPath))
            m_paths.append(backup.path);
    }

    void run(Progress *progress)
    {
        QSet<DocumentId> ids;
        for (const Remains *remains : sourcesFor("documents")) {
            for (const DocumentId &id : remains->documents.keys() + remains->bodies.keys())
                ids.insert(id);
        }
        int done = 0;
        for (const DocumentId &id : std::as_const(ids)) {
            reportOrStop(progress, done++, ids.size());
            rebuild(id);
        }
        const QList<const Remains *> withFacts = sourcesFor("facts");
        for (qsizetype place = withFacts.size(); place-- > 0;) {
            for (const auto &[key, value] : withFacts[place]->facts.asKeyValueRange())
                m_tables.setFact(key, value);
        }
        m_repair.mayLackDocuments =
            own().incomplete.contains("documents") && own().incomplete.contains("bodies");
        std::ranges::sort(m_repair.losses, {}, &RepairLoss::name);
    }

private:
    /// A state of a document that could be read.
    struct State
    {
        Document document;
        QDateTime saved;
        /// Whether it is known to be the state that was last saved.
        bool latest = false;
    };

    /// The library is 0, and its backups follow, the newest first. Each is read when it is first needed.
    const Remains &source(qsizetype place)
    {
        while (std::ssize(m_sources) <= place)
            m_sources.push_back(remainsOf(m_paths[std::ssize(m_sources)]));
        return m_sources[place];
    }

    const Remains &own() { return source(0); }

    /// The library, and its backups as far as the first that has lost nothing of `table`.
    QList<const Remains *> sourcesFor(const QString &table)
    {
        QList<const Remains *> sources{&own()};
        while (sources.last()->incomplete.contains(table) && sources.size() < m_paths.size())
            sources.append(&source(sources.size()));
        return sources;
    }

    void fetchRules(const QString &hash)
    {
        if (m_target.value("SELECT 1 FROM rule_sets WHERE hash = ?", {hash}).isValid())
            return;
        for (const SharedRules &rules : allBuiltInRules()) {
            if (rules.hash() == hash)
                return m_bodies.storeRules(rules);
        }
        for (qsizetype place = 0; place < m_paths.size(); ++place) {
            if (source(place).ruleSets.contains(hash)) {
                putRow(m_target, "rule_sets", {hash, source(place).ruleSets[hash]});
                return;
            }
        }
    }

    /// The strict readers take a body for its own kind only.
    std::optional<Document> decoded(const DocumentId &id, const Body &body)
    {
        for (const QString &hash : body.ruleSets.split(' ', Qt::SkipEmptyParts))
            fetchRules(hash);
        for (const DocumentKind kind : allDocumentKinds) {
            try {
                if (Document document = m_bodies.decode(kind, body); idOf(document) == id)
                    return document;
            } catch (const StorageFault &) {
                continue;
            }
        }
        return std::nullopt;
    }

    std::optional<State> newestState(const DocumentId &id, const QList<State> &versions)
    {
        const DocumentRow last = own().documents.value(id);
        for (qsizetype place = 0; place < m_paths.size(); ++place) {
            const DocumentRow row = source(place).documents.value(id);
            const std::optional<Document> document = decoded(id, source(place).bodies.value(id));
            if (!document)
                continue;
            const bool latest = place == 0 || (last.revision != 0 && row.revision == last.revision);
            if (latest || versions.isEmpty() || row.saved > versions.last().saved)
                return State{*document, row.saved.isValid() ? row.saved : QDateTime::currentDateTimeUtc(),
                             latest};
            break;
        }
        return versions.isEmpty() ? std::nullopt : std::optional(versions.last());
    }

    /// The oldest first.
    QList<State> versionsOf(const DocumentId &id)
    {
        QMap<std::pair<QDateTime, VersionId>, State> states;
        for (const Remains *remains : sourcesFor("versions")) {
            for (const VersionRow &row : remains->versions.value(id)) {
                if (const std::optional<Document> document = decoded(id, row.body))
                    states.insert({row.version.saved, row.version.id}, {*document, row.version.saved});
            }
        }
        return states.values();
    }

    /// Follows the chain of checksums from the first step, and bridges each gap from the backups. Returns the
    /// checksum of the last step that it finds.
    Checksum gatherSteps(Game &game, std::optional<Checksum> lastStep)
    {
        QHash<std::pair<int, Checksum>, Step> known;
        qsizetype sourcesRead = 0;
        Checksum previous = 0;
        while (previous != lastStep) {
            const std::pair wanted(int(game.steps.size()), previous);
            if (known.contains(wanted)) {
                game.steps.append(known[wanted]);
                previous = checksumOf(StepRow{game.id, wanted.first, game.steps.last(), previous}.columns());
                continue;
            }
            const bool allRead =
                !lastStep && sourcesRead > 0 && !source(sourcesRead - 1).incomplete.contains("steps");
            if (allRead || sourcesRead == m_paths.size())
                break;
            for (const StepRow &row : source(sourcesRead++).steps.value(game.id)) {
                if (!known.contains({row.position, row.previous}))
                    known.insert({row.position, row.previous}, row.step);
            }
        }
        return previous;
    }

    /// Returns whether it has all its steps, and stands where it stood.
    bool completeGame(Game &game)
    {
        const bool listed = own().documents.contains(game.id);
        const DocumentRow row = newestRow(game.id);
        const Checksum reached = gatherSteps(game, listed ? std::optional(row.lastStep) : std::nullopt);
        const bool asInRow = row.listing.id && reached == row.lastStep && row.head <= game.steps.size();
        game.head =
            asInRow || listed ? std::clamp(row.head, 0, int(game.steps.size())) : int(game.steps.size());
        game.turn = asInRow ? row.listing.number : 1;
        return listed && asInRow;
    }

    DocumentRow newestRow(const DocumentId &id)
    {
        for (const Remains *remains : sourcesFor("documents")) {
            if (remains->documents.contains(id))
                return remains->documents[id];
        }
        return {};
    }

    void rebuild(const DocumentId &id)
    {
        const QList<State> versions = versionsOf(id);
        std::optional<State> state = newestState(id, versions);
        if (!state) {
            m_repair.losses.append({RepairLoss::Kind::Lost, newestRow(id).listing.name});
            return;
        }
        Game *game = std::get_if<Game>(&state->document);
        const bool whole = (!game || completeGame(*game)) && state->latest;
        if (whole)
            ++m_repair.wholeDocuments;
        else
            m_repair.losses.append({game ? RepairLoss::Kind::PiecedTogether : RepairLoss::Kind::Earlier,
                                    nameOf(state->document), state->saved,
                                    game ? int(game->steps.size()) : 0});
        m_tables.write(state->document, state->saved, newestRow(id).deleted);
        for (const State &version : versions)
            m_tables.addVersion(version.document, version.saved);
    }

    QStringList m_paths;
    std::deque<Remains> m_sources;
    Database &m_target;
    Tables m_tables;
    Bodies m_bodies;
    Repair &m_repair;
};

} // namespace

Result<Repair> prepareRepair(const QString &libraryPath, Progress *progress)
{
    try {
        Repair repair{
            std::make_shared<QTemporaryDir>(QFileInfo(libraryPath).canonicalFilePath() + ".repair-XXXXXX")};
        if (!repair.folder->isValid())
            throw StorageFault{StorageFault::Kind::Other, repair.folder->errorString()};
        Database target(repairedFileIn(*repair.folder), Database::Access::ReadWrite);
        migrate(target);
        Transaction transaction(target, Transaction::Purpose::Writing);
        Rebuilder(libraryPath, target, repair).run(progress);
        transaction.commit();
        return repair;
    } catch (const StorageFault &fault) {
        return failure(Tr::tr("Cannot repair the library %1: %2.")
                           .arg(QDir::toNativeSeparators(libraryPath), fault.cause));
    }
}

QString asidePathOf(const QString &libraryPath)
{
    const QString stem =
        QFileInfo(libraryPath).canonicalFilePath() + ".damaged-" + QDate::currentDate().toString(Qt::ISODate);
    QString path = stem;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + '-' + QString::number(number);
    return path;
}

Result<QString> putInPlace(const Repair &repair, const QString &libraryPath)
{
    // Where the path is a link, the file that it leads to is the library.
    const QString path = QFileInfo(libraryPath).canonicalFilePath();
    const QString aside = asidePathOf(path);
    QList<std::pair<QString, QString>> moves;
    for (const char *ending : {"-wal", "-shm", "-journal", ""})
        moves.append({path + ending, aside + ending});
    moves.append({repairedFileIn(*repair.folder), path});
    for (const auto &[from, to] : std::as_const(moves)) {
        QFile file(from);
        if (file.exists() && !file.rename(to))
            return failure(
                Tr::tr("Cannot set %1 aside: %2.").arg(QDir::toNativeSeparators(path), file.errorString()));
    }
    return aside;
}

} // namespace vaward
