#include "rules/base/Tr.h"
#include "rules/combat/Explanation.h"
#include "rules/set/Chart.h"
#include "rules/wording/ModifierSentence.h"

#include <QLocale>

namespace vaward {
namespace {

using HitOn = Mechanic::HitOn;

/// Whether every mechanic that `occasion` covers finds its hits in that way.
bool hitsOn(const RuleSet &rules, Occasion occasion, HitOn way)
{
    return (occasion == Occasion::Shooting || rules.melee.hitOn == way)
           && (occasion == Occasion::Melee || rules.shooting.hitOn == way);
}

bool mayRollUnder(const RuleSet &rules, Occasion occasion)
{
    return (occasion != Occasion::Shooting && rules.melee.hitOn == HitOn::Power)
           || (occasion != Occasion::Melee && rules.shooting.hitOn == HitOn::Power);
}

/// Words the effect of one modifier.
class EffectWords
{
public:
    EffectWords(const RuleSet &rules, const Modifier &modifier, const DistanceStyle &style)
        : m_rules(rules), m_modifier(modifier), m_style(style), m_number(qRound(modifier.value))
    {}

    QString text() const
    {
        const QString special = m_modifier.op == Operation::Multiply ? QString() : idiom();
        return special.isEmpty() ? arithmetic() : special;
    }

private:
    bool adds() const { return m_modifier.op == Operation::Add; }
    QString orMore() const { return facesText(Faces::atLeast(m_number)).shown(); }

    /// Empty where plain arithmetic says it best.
    QString idiom() const
    {
        switch (m_modifier.slot) {
        case Slot::Dice:
            return dice();
        case Slot::Target:
            return target();
        case Slot::HitFaces:
            return m_modifier.faces.count() == 0
                       ? Tr::tr("it cannot hit")
                       : Tr::tr("hit on %1").arg(facesText(m_modifier.faces).shown());
        case Slot::Defence:
            return defence();
        case Slot::ExtraDie:
            return Tr::tr("roll a d%1 for extra hits").arg(m_number);
        case Slot::Save:
            return save();
        case Slot::Ammunition:
            return adds() ? QString()
                          : Tr::tr("roll a die after the shot, and run out of ammunition on %1")
                                .arg(facesText(Faces::atMost(m_number)).shown());
        default:
            return takesNumber(m_modifier.slot) ? QString()
                                                : slotPhrase(m_rules, m_modifier.when, m_modifier.slot);
        }
    }

    QString dice() const
    {
        if (m_modifier.op == Operation::Exactly)
            return Tr::tr("roll exactly %n {die|dice}", nullptr, std::max(0, m_number));
        if (!adds())
            return Tr::tr("roll %n {die|dice}", nullptr, std::max(0, m_number));
        return m_number < 0 ? Tr::tr("roll %n {die|dice} fewer", nullptr, -m_number)
                            : Tr::tr("roll %n more {die|dice}", nullptr, m_number);
    }

    QString target() const
    {
        if (mayRollUnder(m_rules, m_modifier.when))
            return {};
        if (adds())
            return m_number < 0 ? Tr::tr("it is %1 easier to score a hit").arg(-m_number)
                                : Tr::tr("it is %1 harder to score a hit").arg(m_number);
        if (m_number > 6)
            return overriding(Tr::tr("it cannot hit"));
        return overriding(m_number == 6 ? Tr::tr("hit only on 6") : Tr::tr("hit on %1").arg(orMore()));
    }

    QString defence() const
    {
        if (adds() && hitsOn(m_rules, m_modifier.when, HitOn::Defence))
            return {};
        if (adds())
            return m_number < 0 ? Tr::tr("the unit is %1 easier to hit").arg(-m_number)
                                : Tr::tr("the unit is %1 harder to hit").arg(m_number);
        if (mayRollUnder(m_rules, m_modifier.when))
            return overriding(Tr::tr("the enemy’s number to hit the unit is %1").arg(m_number));
        if (m_number > 6)
            return overriding(Tr::tr("the unit cannot be hit"));
        return overriding(m_number == 6 ? Tr::tr("the unit is hit only on 6")
                                        : Tr::tr("the unit is hit on %1").arg(orMore()));
    }

    QString save() const
    {
        if (!adds())
            return Tr::tr("the unit saves each hit on %1").arg(orMore());
        return m_number < 0 ? Tr::tr("the unit’s saves are %1 easier").arg(-m_number)
                            : Tr::tr("the unit’s saves are %1 harder").arg(m_number);
    }

    /// Of two rows that set the number to hit exactly, the later wins; and exact faces beat both.
    QString overriding(const QString &effect) const
    {
        if (m_modifier.op != Operation::Exactly)
            return effect;
        const auto setsHits = [](Slot slot) { return slot == Slot::Target || slot == Slot::Defence; };
        QStringList stronger;
        bool isLater = false;
        for (const Modifier &other : m_rules.modifiers) {
            const bool meets = other.when == m_modifier.when
                               || (other.when == Occasion::Combat && !figureOf(other.slot))
                               || m_modifier.when == Occasion::Combat;
            const bool isRival =
                other.slot == m_modifier.slot || (setsHits(other.slot) && setsHits(m_modifier.slot));
            if (meets && (m_modifier.group.isEmpty() || other.group != m_modifier.group)
                && ((isLater && isRival && other.op == Operation::Exactly)
                    || (other.slot == Slot::HitFaces && setsHits(m_modifier.slot))))
                stronger.append(Tr::tr("“%1”").arg(other.label.shown()));
            isLater |= other == m_modifier;
        }
        return stronger.isEmpty()
                   ? Tr::tr("%1, whatever else applies").arg(effect)
                   : Tr::tr("%1, which only %2 can change").arg(effect, joinedWithOr(stronger));
    }

    QString quantity(int number) const
    {
        return isDistance(m_modifier.slot) ? distanceText(number, m_rules.scale, m_style)
                                           : QString::number(number);
    }

    /// After a clause about the enemy, "its" would point at the wrong unit.
    QString subjectPhrase() const
    {
        if (!m_modifier.enemy.isEmpty() && m_modifier.slot == Slot::Defence)
            return Tr::tr("the unit’s defence");
        if (!m_modifier.enemy.isEmpty() && m_modifier.slot == Slot::Target)
            return hitsOn(m_rules, m_modifier.when, HitOn::Power) ? Tr::tr("the unit’s power")
                                                                  : Tr::tr("the unit’s number to hit");
        return slotPhrase(m_rules, m_modifier.when, m_modifier.slot);
    }

    QString arithmetic() const
    {
        const QString subject = subjectPhrase();
        if (m_modifier.op == Operation::Multiply) {
            if (m_modifier.value == 2)
                return Tr::tr("double %1").arg(subject);
            if (m_modifier.value == 0.5)
                return Tr::tr("halve %1").arg(subject);
            return Tr::tr("multiply %1 by %2").arg(subject, QLocale().toString(m_modifier.value));
        }
        if (!adds())
            return overriding(Tr::tr("%1 is %2", "its move is 9 inches").arg(subject, quantity(m_number)));
        const QString size = quantity(std::abs(m_number));
        if (m_modifier.slot == Slot::Move)
            return (m_number < 0 ? Tr::tr("it moves %1 less") : Tr::tr("it moves %1 further")).arg(size);
        if (figureOf(m_modifier.slot) || m_modifier.slot == Slot::Defence || m_modifier.slot == Slot::Target)
            return (m_number < 0 ? Tr::tr("%1 is %2 lower") : Tr::tr("%1 is %2 higher")).arg(subject, size);
        return m_number < 0 ? Tr::tr("take %1 off %2").arg(quantity(-m_number), subject)
                            : Tr::tr("add %1 to %2").arg(quantity(m_number), subject);
    }

    const RuleSet &m_rules;
    const Modifier &m_modifier;
    const DistanceStyle &m_style;
    int m_number;
};

} // namespace

QString modifierEffect(const RuleSet &rules, const Modifier &modifier, const DistanceStyle &style)
{
    const QString effect = EffectWords(rules, modifier, style).text();
    if (!modifier.per)
        return effect;
    const Tag *counted = rules.tag(modifier.per);
    if (counted && counted->kind == Tag::Kind::Character)
        return Tr::tr("%1 for each point of the %2’s strength")
            .arg(effect, tagNameInSentence(rules, counted->id));
    const auto spell = std::ranges::find(rules.spells, modifier.per, &Spell::tag);
    if (spell != rules.spells.end() && spell->dice > 0)
        return Tr::tr("%1 for each success of the spell %2").arg(effect, spell->name.shown());
    return Tr::tr("%1 for each point of “%2”").arg(effect, rules.tagName(modifier.per).shown());
}

QString slotPhrase(const RuleSet &rules, Occasion occasion, Slot slot)
{
    if (const std::optional<Figure> figure = figureOf(slot))
        return Tr::tr("its %1").arg(figureName(rules, *figure).shown());
    switch (slot) {
    case Slot::Dice:
        return Tr::tr("the dice");
    case Slot::Target:
        return hitsOn(rules, occasion, HitOn::Power) ? Tr::tr("its power") : Tr::tr("its number to hit");
    case Slot::HitFaces:
        return Tr::tr("the faces that hit");
    case Slot::Defence:
        return Tr::tr("its defence");
    case Slot::UseFlank:
        return Tr::tr("use its %1").arg(figureName(rules, Figure::Flank).shown());
    case Slot::Score:
        return occasion == Occasion::Test || hitsOn(rules, occasion, HitOn::Score) ? Tr::tr("the roll")
                                                                                   : Tr::tr("each die");
    case Slot::ExtraDie:
        return Tr::tr("a die of extra hits");
    case Slot::Hits:
        return Tr::tr("the hits");
    case Slot::Save:
        return Tr::tr("its save");
    case Slot::Ammunition:
        return Tr::tr("the number that ends its ammunition");
    case Slot::KeepBetter:
        return hitsOn(rules, occasion, HitOn::Score) ? Tr::tr("roll two dice and keep the higher")
                                                     : Tr::tr("roll misses again");
    case Slot::KeepWorse:
        return hitsOn(rules, occasion, HitOn::Score) ? Tr::tr("roll two dice and keep the lower")
                                                     : Tr::tr("roll hits again");
    case Slot::RoundDown:
        return Tr::tr("round dice and hits down");
    case Slot::FallBack:
        return Tr::tr("the unit retreats unless the enemy falls");
    case Slot::Rout:
        return Tr::tr("the unit is destroyed if it loses");
    case Slot::Forbid:
        return occasion == Occasion::Shooting ? Tr::tr("the unit may not shoot")
                                              : Tr::tr("the unit may not attack");
    default:
        return Tr::tr("the distance");
    }
}

bool isDistance(Slot slot)
{
    return slot == Slot::Move || slot == Slot::Range || slot == Slot::Distance;
}

} // namespace vaward
