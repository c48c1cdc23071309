#pragma once

#include "forms/paper/sheets/Subject.h"

#include <QSet>

namespace vaward::paper {

/// The part of a rule set that a reference sheet needs: what tonight's options and armies can bring into
/// play. It lies on the table for both players, so it tells nothing of troops that its readers must not know
/// of.
class Tonight
{
public:
    explicit Tonight(const Subject &subject);

    const Subject &subject() const { return m_subject; }
    bool hasArmies() const { return !m_subject.stands.isEmpty(); }
    Audience readers() const { return m_readers; }
    Stands standsOf(SideId side) const { return m_subject.standsOf(side, m_readers); }
    bool isOn(const OptionId &option) const
    {
        return !option || m_subject.scenario->options.contains(option);
    }

    /// The armies' types as they have them, with those that their spells bring; with no armies, all.
    const QList<UnitType> &chart() const { return m_chart; }
    /// Whether anyone could come to have the tag, or be of the type.
    bool mayOccur(const TagId &tag) const;
    bool mayBeCast(const Spell &spell) const { return m_takesAll || m_spells.contains(spell.id); }
    bool hasCharacters() const;
    /// The modifier without its option and the tags that cannot occur; nothing where it can never apply.
    std::optional<Modifier> inPlay(Modifier modifier) const;
    bool needs(const Test &test) const;
    bool needs(const Ruling &ruling) const;

private:
    void addTroops(const Troops &troops);
    void addSpells(const Army &army, const Character &caster);

    const Subject &m_subject;
    Audience m_readers;
    /// With no armies, or with secret troops, no rule is left out for want of anyone to use it.
    bool m_takesAll;
    QList<UnitType> m_chart;
    QList<Troops> m_seen;
    QSet<TagId> m_tags;
    QSet<SpellId> m_spells;
};

} // namespace vaward::paper
