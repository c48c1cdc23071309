#pragma once

#include "rules/set/RuleSet.h"

// The field's data in words. Rules of format 1 are completed first. A sentence that is a ruling ends in a
// dagger. Units are named by the types of the chart, so add an army's own types to it to have them named.

namespace vaward {

/// How units move, attack, shoot and leave a melee. Distances are in braces, as in any passage.
QList<Passage> fieldPassages(const RuleSet &rules);
/// Those, and then the rule set's written ones.
QList<Passage> allPassages(const RuleSet &rules);

/// A line of a terrain table. A cell is empty where there is nothing to say.
struct TerrainLine
{
    QList<Terrain> kinds;
    /// "Only Shot may enter."
    QString movement;
    /// "Blocks sight."
    QString sight;
    /// The situations that it ticks, and the rule set's own notes on it.
    QString combat;

    /// "Building, Town".
    QString name() const;
    /// The cells in a row.
    QString text() const;
    bool operator==(const TerrainLine &) const = default;
};

TerrainLine terrainLine(const RuleSet &rules, Terrain kind, const DistanceStyle &style = {});
/// The same with `rows` in place of the rules' rows for that kind.
TerrainLine terrainLine(const RuleSet &rules, Terrain kind, const QList<TerrainRow> &rows,
                        const DistanceStyle &style = {});
/// Kinds that are alike share a line, and those that do nothing have none.
QList<TerrainLine> terrainTable(const RuleSet &rules, const DistanceStyle &style = {});

// One row or fact each. The first two have distances in braces, and no dagger.
QString terrainRowSentence(const RuleSet &rules, const TerrainRow &row);
QString shootingMoveSentence(const RuleSet &rules, const ShootingMove &row);
/// "it is in terrain (Wood or Town), for the defender".
QString factClause(const RuleSet &rules, const Fact &fact, const DistanceStyle &style = {});

QString labelOf(Fact::Kind kind);
QString labelOf(Fact::Holder holder);

} // namespace vaward
