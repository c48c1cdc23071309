#include "rules/wording/MechanicText.h"

#include "rules/base/Tr.h"
#include "rules/combat/Explanation.h"
#include "rules/wording/RuleLabels.h"

namespace vaward {
namespace {

QString diceSentence(Mechanic::DiceFrom source)
{
    switch (source) {
    case Mechanic::DiceFrom::Strength:
        return Tr::tr("A unit rolls a die for each point of strength that it has left.");
    case Mechanic::DiceFrom::WeakerStrength:
        return Tr::tr("A unit rolls as many dice as the weaker of the two has strength left.");
    case Mechanic::DiceFrom::Chart:
        return Tr::tr("A unit rolls the dice that the chart gives it.");
    case Mechanic::DiceFrom::One:
        break;
    }
    return Tr::tr("A unit rolls one die.");
}

QString hitSentence(const Mechanic &mechanic, CombatKind kind)
{
    switch (mechanic.hitOn) {
    case Mechanic::HitOn::Number:
        return Tr::tr("Each %1 is a hit.").arg(facesText(Faces::atLeast(mechanic.target)).shown());
    case Mechanic::HitOn::Defence:
        return kind == CombatKind::Melee
                   ? Tr::tr("Each die at or above the enemy’s melee defence is a hit.")
                   : Tr::tr("Each die at or above the target’s missile defence is a hit.");
    case Mechanic::HitOn::Power:
        return Tr::tr("Each die at or under its own power is a hit.");
    case Mechanic::HitOn::Score:
        break;
    }
    return Tr::tr("The score, with the chart’s modifier, is the number of hits; fractions round up.");
}

bool shiftsNumberToHit(const RuleSet &rules, CombatKind kind)
{
    const Occasion own = kind == CombatKind::Melee ? Occasion::Melee : Occasion::Shooting;
    return std::ranges::any_of(rules.modifiers, [own](const Modifier &modifier) {
        return (modifier.when == own || modifier.when == Occasion::Combat) && modifier.op == Operation::Add
               && (modifier.slot == Slot::Target || modifier.slot == Slot::Defence);
    });
}

QString scoresText(int from, std::optional<int> to, bool isLowest)
{
    if (!to)
        return isLowest ? Tr::tr("Any score") : Tr::tr("%1 or more").arg(from);
    if (isLowest)
        return Tr::tr("%1 or less").arg(*to);
    if (*to <= from)
        return QString::number(from);
    return (*to == from + 1 ? Tr::tr("%1 or %2") : Tr::tr("%1 to %2")).arg(from).arg(*to);
}

QString spellRoll(const Spell &spell)
{
    if (spell.dice == 0)
        return spell.amount == Amount{.plus = 1} ? QString()
                                                 : Tr::tr("Its strength is %1.").arg(spell.amount.text());
    const QString faces = facesText(Faces::atLeast(spell.target)).shown();
    return (spell.perPoint ? Tr::tr("Roll %n {die|dice} per point of the caster’s strength; each %1 counts.",
                                    nullptr, spell.dice)
                           : Tr::tr("Roll %n {die|dice}; each %1 counts.", nullptr, spell.dice))
        .arg(faces);
}

QString spellDuration(const Spell &spell)
{
    if (spell.throughTargetsTurn)
        return Tr::tr("It lasts through the target’s next turn.");
    return Tr::tr("It lasts %1 turn(s).", nullptr, spell.turns.highest()).arg(spell.turns.text());
}

QStringList spellEffect(const RuleSet &rules, const Spell &spell)
{
    switch (spell.effect) {
    case Spell::Effect::Status:
        return {Tr::tr("The target gains “%1”.").arg(rules.tagName(spell.tag).shown()), spellDuration(spell)};
    case Spell::Effect::Heal:
        return {Tr::tr("The target regains that much strength.")};
    case Spell::Effect::Summon:
        return {Tr::tr("The caster’s monster comes into play.")};
    case Spell::Effect::Raise:
        return {Tr::tr("That many dead units return as %1.")
                    .arg(rules.tagName(TagId(spell.type.text())).shown())};
    case Spell::Effect::Test: {
        const Test *test = rules.test(spell.test);
        return {Tr::tr("That many units take the test “%1”.").arg(test ? test->name.shown() : QString())};
    }
    case Spell::Effect::Hits:
        if (spell.dice == 0 && spell.amount == Amount{.plus = 1})
            return {spell.saves ? Tr::tr("The target takes a hit, and saves as against shooting.")
                                : Tr::tr("The target takes a hit, with no save.")};
        return {spell.saves ? Tr::tr("The target takes that many hits, and saves as against shooting.")
                            : Tr::tr("The target takes that many hits, with no save.")};
    case Spell::Effect::Marker:
        break;
    }
    return {Tr::tr("The target is marked, and the players judge the effect."), spellDuration(spell)};
}

} // namespace

QStringList mechanicSentences(const RuleSet &rules, CombatKind kind)
{
    const Mechanic &mechanic = rules.mechanic(kind);
    QStringList sentences{diceSentence(mechanic.dice), hitSentence(mechanic, kind)};
    if (kind == CombatKind::Melee)
        sentences.prepend(rules.course.bothStrike ? Tr::tr("Both units roll, and their hits fall together.")
                                                  : Tr::tr("Only the side whose turn it is rolls."));
    const Mechanic usual;
    if (mechanic.hitOn != Mechanic::HitOn::Score
        && (mechanic.lowest != usual.lowest || mechanic.highest != usual.highest
            || shiftsNumberToHit(rules, kind)))
        sentences.append(Tr::tr("Modifiers take that number no lower than %1 and no higher than %2.")
                             .arg(mechanic.lowest)
                             .arg(mechanic.highest));
    return sentences;
}

QStringList courseSentences(const MeleeCourse &course)
{
    QStringList sentences;
    if (!course.loserRetreats)
        sentences.append(Tr::tr("Nobody retreats by rule."));
    else if (course.retreatsFromFallenWinner)
        sentences.append(
            Tr::tr("A unit that took more hits than it gave retreats, even if the winner fell."));
    else
        sentences.append(Tr::tr("If both survive, the unit that took more hits than it gave retreats."));
    if (course.winnerSurvives)
        sentences.append(
            Tr::tr("Where both would be destroyed, any that did not lose stands on its last point."));
    return sentences;
}

QList<BandWords> bandsInWords(const RuleSet &rules, const Test &test, const DistanceStyle &style)
{
    QList<Test::Band> bands = test.bands;
    std::ranges::stable_sort(bands, std::greater{}, &Test::Band::from);
    QList<BandWords> words;
    std::optional<int> top;
    for (const Test::Band &band : std::as_const(bands)) {
        words.append({scoresText(band.from, top, words.size() == bands.size() - 1),
                      band.text.isEmpty() ? labelOf(band.outcome) : rules.prose(band.text, style)});
        top = band.from - 1;
    }
    return words;
}

QString testText(const RuleSet &rules, const Test &test, const DistanceStyle &style)
{
    QStringList sentences{Tr::tr("Roll a die.")};
    for (const BandWords &band : bandsInWords(rules, test, style))
        sentences.append(Tr::tr("%1: %2").arg(band.scores, band.result)
                         + (band.result.endsWith('.') ? "" : "."));
    if (test.sixPasses)
        sentences.append(Tr::tr("A natural 6 always gives the best result."));
    return sentences.join(' ');
}

QString spellWorking(const RuleSet &rules, const Spell &spell)
{
    return (QStringList{spellRoll(spell)} + spellEffect(rules, spell)).join(' ').trimmed();
}

QString checkSentence(const ArmyCheck &check)
{
    switch (check.code) {
    case ArmyCheck::Code::DivisionSize:
        return Tr::tr("A division has %1 to %2 units.").arg(check.lowest).arg(check.highest);
    case ArmyCheck::Code::CharacterStrength:
        return Tr::tr("A character’s strength is %1 to %2.").arg(check.lowest).arg(check.highest);
    case ArmyCheck::Code::TooManyPersonalities:
        return Tr::tr("An army has one character for every %n unit(s).", nullptr, check.unitsEach);
    case ArmyCheck::Code::ArmySize: {
        QStringList sizes;
        for (const int size : check.sizes)
            sizes.append(QString::number(size));
        return Tr::tr("An army has %1 units.").arg(joinedWithOr(sizes));
    }
    default:
        return labelOf(check.code) + '.';
    }
}

QString breakSentence(const RuleSet &rules)
{
    const BreakRule &rule = rules.breakRule;
    if (rule.kind == BreakRule::Kind::Never)
        return Tr::tr("An army never breaks.");
    QStringList sentences;
    if (const Option *option = findById(rules.options, rule.option))
        sentences.append(Tr::tr("Only with the option “%1”.").arg(option->name.shown()));
    if (rule.kind == BreakRule::Kind::RollsEachLoss) {
        sentences.append(
            Tr::tr("At each loss an army must roll more than the number of units that it has lost."));
        return sentences.join(' ');
    }
    sentences.append((rule.moreThan ? Tr::tr("Once it has lost more than %1% of its units, an army %2.")
                                    : Tr::tr("Once it has lost %1% of its units, rounded up, an army %2."))
                         .arg(QString::number(rule.percent), labelOf(rule.kind)));
    if (rule.leadersCount)
        sentences.append(Tr::tr("Lost leaders count as units."));
    return sentences.join(' ');
}

} // namespace vaward
