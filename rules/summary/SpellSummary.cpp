#include "rules/summary/SpellSummary.h"

#include "rules/base/Tr.h"
#include "rules/combat/Explanation.h"
#include "rules/summary/CombatSummary.h"
#include "rules/summary/ShortWords.h"
#include "rules/wording/Meaning.h"
#include "rules/wording/ModifierSentence.h"

namespace vaward {
namespace {

bool countsEachSuccess(const RuleSet &rules, const Spell &spell)
{
    const Tag *tag = rules.tag(spell.tag);
    return spell.effect == Spell::Effect::Status ? tag && tag->isCounted()
                                                 : spell.effect != Spell::Effect::Summon;
}

QString castingDice(const Spell &spell)
{
    const QString dice = Tr::tr("%n {die|dice}", nullptr, spell.dice);
    return spell.perPoint ? Tr::tr("%1 per strength").arg(dice) : dice;
}

/// The tag's own text where that is short, and otherwise what its modifiers do; empty where it has neither.
QString statusInBrief(const RuleScope &scope, const Spell &spell)
{
    constexpr int longestBriefText = 60;
    const Tag *tag = scope.rules().tag(spell.tag);
    const QString text = tag && !tag->isCounted() ? scope.prose(tag->text) : QString();
    QStringList effects;
    if (text.endsWith('.') && text.size() <= longestBriefText) {
        effects.append(withinSentence(text.chopped(1)));
    } else {
        for (const SummaryRow &row : tagSummary(scope, spell.tag))
            effects.append(row.effect);
    }
    if (effects.isEmpty())
        return {};
    const QString duration =
        spell.throughTargetsTurn
            ? Tr::tr("through its next turn")
            : Tr::tr("for %1 turn(s)", nullptr, spell.turns.highest()).arg(spell.turns.text());
    return effects.join(", ") + "; " + duration;
}

QString effectInBrief(const RuleScope &scope, const Spell &spell)
{
    const QString strength = spell.dice > 0 ? "1" : spell.amount.text();
    switch (spell.effect) {
    case Spell::Effect::Status:
        return statusInBrief(scope, spell);
    case Spell::Effect::Heal:
        return Tr::tr("%1 strength back").arg(strength);
    case Spell::Effect::Hits:
        return Tr::tr("%1 hit(s)", nullptr, spell.dice > 0 ? 1 : spell.amount.highest()).arg(strength);
    case Spell::Effect::Summon:
        return Tr::tr("the monster comes into play");
    case Spell::Effect::Raise:
        return Tr::tr("%1 dead units return as %2")
            .arg(strength, (spell.quality ? shortNames(scope, {spell.quality, TagId(spell.type.text())})
                                          : shortNames(scope, {TagId(spell.type.text())}))
                               .join(' '));
    case Spell::Effect::Test:
        if (const Test *test = scope.rules().test(spell.test))
            return Tr::tr("%1 units roll: %2").arg(strength, test->name.shown());
        break;
    case Spell::Effect::Marker:
        break;
    }
    return {};
}

/// No bands unless it is one die of at most three results.
RollSummary smallDieRoll(const QString &name, const Amount &amount, const std::function<QString(int)> &result)
{
    RollSummary roll{name};
    for (int face = 1; face <= 6 && amount.dice == 1 && amount.sides <= 3; ++face) {
        const QString words = result(asSmallerDie(face, amount.sides) + amount.plus);
        if (roll.bands.isEmpty() || roll.bands.last().result != words)
            roll.bands.append({{}, {}, words});
        roll.bands.last().faces = roll.bands.last().faces.with(face);
    }
    return roll;
}

} // namespace

QString spellInBrief(const RuleScope &scope, const Spell &spell)
{
    const Spell *inRules = scope.rules().spell(spell.id);
    const bool hasPlayersText =
        !spell.text.isEmpty()
        && (!inRules || *inRules != spell || scope.house().marks(&RuleSet::spells, spell));
    const QString effect = hasPlayersText ? QString() : effectInBrief(scope, spell);
    if (effect.isEmpty())
        return meaningOf(scope.rules(), spell, scope.distances());
    const QString reach =
        spell.range > 0 ? Tr::tr("Range %1").arg(scope.distance(spell.range)) + "; " : QString();
    if (spell.dice == 0)
        return reach + effect;
    return reach
           + (countsEachSuccess(scope.rules(), spell) ? Tr::tr("%1, each %2: %3") : Tr::tr("%1, on %2: %3"))
                 .arg(castingDice(spell), facesText(Faces::atLeast(spell.target)).shown(), effect);
}

QList<RollSummary> spellRolls(const Spell &spell)
{
    QList<RollSummary> rolls;
    if (spell.dice > 0) {
        rolls.append(
            {Tr::tr("Roll"), castingDice(spell), {{Faces::atLeast(spell.target), {}, Tr::tr("Success")}}});
        if (spell.target > 1)
            rolls.last().bands.prepend({Faces::atMost(spell.target - 1), {}, Tr::tr("Nothing")});
    } else {
        rolls.append(smallDieRoll(Tr::tr("Roll for how many"), spell.amount,
                                  [](int number) { return QString::number(number); }));
    }
    if ((spell.effect == Spell::Effect::Status || spell.effect == Spell::Effect::Marker)
        && !spell.throughTargetsTurn) {
        rolls.append(smallDieRoll(Tr::tr("Roll for how long"), spell.turns,
                                  [](int turns) { return Tr::tr("%n turn(s)", nullptr, turns); }));
    }
    rolls.removeIf([](const RollSummary &roll) { return roll.bands.isEmpty(); });
    return rolls;
}

} // namespace vaward
