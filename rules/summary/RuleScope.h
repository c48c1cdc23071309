#pragma once

#include "rules/combat/Rulebook.h"
#include "rules/edit/Differences.h"

#include <QSet>

namespace vaward {

/// A piece of terrain on a map that has rows of its own.
struct SpecialGround
{
    QString name;
    Terrain kind = Terrain::Hill;
    QList<TerrainRow> rows;

    bool operator==(const SpecialGround &) const = default;
};

/// Who and what is in one game, as far as the readers of a sheet may know.
struct Participants
{
    /// With those that spells may bring.
    QList<Troops> troops;
    /// Those that characters carry or give.
    QList<TagId> tags;
    QList<Spell> spells;
    bool hasCharacters = false;
    /// The enemy is not known, and may make a unit take any test.
    bool lacksEnemy = false;
    /// Nothing where there is no map, so that any may be on the table.
    std::optional<QList<Terrain>> terrain;
    QList<SpecialGround> specialGround;
};

/// The part of a rule set that can arise in one game, under its options and with its troops and terrain. The
/// references and the cards ask it what to leave out. With no participants only the options limit it.
class RuleScope
{
public:
    RuleScope(const SharedRules &rules, const Options &options, const DistanceStyle &distances,
              std::optional<Participants> participants = {});

    /// With their field, even if they were saved without.
    const RuleSet &rules() const { return m_rulebook.rules(); }
    const Rulebook &rulebook() const { return m_rulebook; }
    const HouseRules &house() const { return m_house; }
    const DistanceStyle &distances() const { return m_distances; }
    QString distance(double length) const { return distanceText(length, rules().scale, m_distances); }
    QString prose(const RuleText &text) const { return rules().prose(text, m_distances); }

    bool hasArmies() const { return m_participants.has_value(); }
    bool hasCharacters() const { return !m_participants || m_participants->hasCharacters; }
    bool isOn(const OptionId &option) const { return !option || m_rulebook.options().contains(option); }
    /// Null where the rules have none, or its option is off.
    const Routine *routine(Routine::Kind kind) const { return rules().routine(kind, m_rulebook.options()); }

    /// The participants' types as they have them, in the order of the rules.
    const QList<UnitType> &chart() const { return m_chart; }
    const QList<Spell> &spells() const { return m_participants ? m_participants->spells : rules().spells; }
    QList<SpecialGround> specialGround() const
    {
        return m_participants ? m_participants->specialGround : QList<SpecialGround>();
    }
    /// Those that can apply, without their options and the tags that cannot occur.
    const QList<Modifier> &modifiers() const { return m_modifiers; }
    /// The mark of a house rule or a ruling for modifiers()[index], if it is either.
    const QString &markOfModifier(qsizetype index) const { return m_modifierMarks[index]; }

    /// Whether anyone could come to have the tag, or be of the type.
    bool mayOccur(const TagId &id) const;
    bool mayOccur(Terrain terrain) const;
    bool needs(const Test &test) const;
    bool needs(const Ruling &ruling) const;

    /// Without the tags that cannot occur; nothing where it cannot be met.
    std::optional<Condition> narrowed(Condition condition) const;
    /// What is still open for `unit`, once its type, classes, quality and traits have answered; nothing where
    /// it cannot meet it.
    std::optional<Condition> narrowed(Condition condition, const Troops &unit) const;
    /// With the types in scope, the armies' own among them, and a field that speaks of no tag that cannot
    /// occur.
    RuleSet narrowed(RuleSet rules) const;
    bool hasAny(const Troops &unit, const QList<TagId> &tags) const;

private:
    void addTroops(const Troops &troops);
    bool mayHold(const Fact &fact) const;
    std::optional<Modifier> narrowed(Modifier modifier) const;

    Rulebook m_rulebook;
    HouseRules m_house;
    DistanceStyle m_distances;
    std::optional<Participants> m_participants;
    QList<UnitType> m_chart;
    QSet<TagId> m_tags;
    QList<Modifier> m_modifiers;
    QStringList m_modifierMarks;
};

} // namespace vaward
