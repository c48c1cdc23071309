#include "forms/paper/reference/NeedsTable.h"

#include "forms/paper/sheets/Glossary.h"
#include "rules/base/Tr.h"
#include "rules/combat/Needs.h"

namespace vaward::paper {
namespace {

constexpr int mostTroopKinds = 14;
constexpr int mostNeedsColumns = 10;
/// Where a cell gives the dice too.
constexpr int mostWideNeedsColumns = 7;
constexpr double needsPoints = 7.5;

struct TroopKind
{
    QString name;
    Troops troops;
};

QList<TroopKind> troopKinds(const Tonight &tonight, SideId side, bool withTraits)
{
    const RuleSet &rules = tonight.subject().rules();
    QList<TroopKind> kinds;
    QSet<std::pair<ForceId, EntryId>> seen;
    for (const Stand *stand : tonight.standsOf(side)) {
        if (stand->character || (stand->entry.id && seen.contains({stand->piece.force, stand->entry.id})))
            continue;
        seen.insert({stand->piece.force, stand->entry.id});
        const UnitType &type = stand->troops.type;
        TroopKind kind{(type.shortName.isEmpty() ? type.name : type.shortName).shown(), {type}};
        QStringList traits;
        for (const TagId &tag : qualityAndTraitsOf(stand->entry)) {
            if (withTraits && stand->piece.tags.contains(tag) && changesRolls(rules, tag)) {
                kind.troops.tags.insert(tag, 1);
                traits.append(rules.tagName(tag).shown());
            }
        }
        kind.name += traits.isEmpty() ? QString() : " (" + traits.join(", ") + ')';
        if (std::ranges::count(kinds, kind.troops, &TroopKind::troops) == 0)
            kinds.append(kind);
    }
    std::ranges::stable_sort(
        kinds, {}, [&](const TroopKind &kind) { return tonight.chart().indexOf(kind.troops.type); });
    return kinds;
}

void addNeedsRows(Table &table, const Rulebook &rulebook, CombatKind combat, const QList<TroopKind> &own,
                  const QList<TroopKind> &enemies)
{
    QList<QStringList> rolls;
    QList<QStringList> names;
    for (const TroopKind &kind : own) {
        if (combat == CombatKind::Shooting && rulebook.fighter(kind.troops).figures[Figure::Range] == 0)
            continue;
        QStringList row;
        for (const TroopKind &enemy : enemies)
            row.append(rollNeeded(rulebook, combat, kind.troops, enemy.troops));
        if (row.join(QString()).isEmpty())
            continue;
        if (!rolls.contains(row)) {
            rolls.append(row);
            names.emplaceBack();
        }
        names[rolls.indexOf(row)].append(kind.name);
    }
    for (qsizetype at = 0; at < rolls.size(); ++at) {
        const QString heading = combat == CombatKind::Melee ? Tr::tr("Melee") : Tr::tr("Shooting");
        const bool isEveryone = names[at].size() == own.size() && own.size() > 1;
        Row row{{strong(at == 0 ? heading : QString(), needsPoints),
                 plain(isEveryone ? Tr::tr("Any unit") : names[at].join(", "), needsPoints)}};
        for (const QString &roll : std::as_const(rolls[at]))
            row.cells.append(plain(roll.isEmpty() ? "–" : roll, needsPoints));
        table.rows.append(row);
    }
}

} // namespace

bool hasTooManyKinds(const Tonight &tonight)
{
    return std::ranges::any_of(
        bothSides, [&](SideId side) { return troopKinds(tonight, side, true).size() > mostTroopKinds; });
}

QList<Table> needsTables(const Tonight &tonight, SideId side, bool withTraits)
{
    const QList<TroopKind> own = troopKinds(tonight, side, withTraits);
    const QList<TroopKind> enemies = troopKinds(tonight, enemyOf(side), withTraits);
    QList<Table> tables;
    if (own.isEmpty() || enemies.isEmpty())
        return tables;
    const Mechanic::DiceFrom dice = tonight.subject().rules().melee.dice;
    const int most = dice == Mechanic::DiceFrom::Chart || dice == Mechanic::DiceFrom::One
                         ? mostWideNeedsColumns
                         : mostNeedsColumns;
    const qsizetype parts = (enemies.size() + most - 1) / most;
    const qsizetype each = (enemies.size() + parts - 1) / parts;
    for (qsizetype first = 0; first < enemies.size(); first += each) {
        const QList<TroopKind> columns = enemies.mid(first, each);
        Table table{{{}, {Tr::tr("Rolls against:")}}, {}, 0.5};
        for (const TroopKind &enemy : columns)
            table.columns.append({enemy.name, Align::Centre, true});
        for (const CombatKind combat : {CombatKind::Melee, CombatKind::Shooting})
            addNeedsRows(table, tonight.subject().rulebook, combat, own, columns);
        tables.append(table);
    }
    return tables;
}

} // namespace vaward::paper
