#include "rules/edit/WholeSetFields.h"

#include "rules/base/Limits.h"
#include "rules/edit/CommonFields.h"
#include "rules/edit/RuleChoices.h"
#include "rules/edit/TableFields.h"

namespace vaward {
namespace {

void addAbout(RuleFields &fields, RuleSet &rules)
{
    fields.paragraph("description", Tr::tr("Description"), rules.description);
    fields.paragraph("credits", Tr::tr("Credits"), rules.credits);
    fields.oneOf("unit", Tr::tr("Unit of distance"), rules.scale.unit);
    fields.decimal("baseMillimetres", Tr::tr("Width of a base"), rules.scale.baseMillimetres, {5, 1000})
        .suffixed(Tr::tr(" mm"));
    fields.decimal("lengthMillimetres", Tr::tr("One length"), rules.scale.lengthMillimetres, {5, 1000})
        .suffixed(Tr::tr(" mm"))
        .beside();
}

void addWordsOfAll(RuleFields &fields, RuleSet &rules)
{
    const auto addEach = [&](const QString &prefix, auto &items) {
        for (auto &item : items)
            fields.words(prefix + item.id.text(), item.name.shown(), item.words);
    };
    addEach("type-", rules.types);
    addEach("tag-", rules.tags);
    addEach("spell-", rules.spells);
}

/// Gives every type a figure that a mechanic has begun to read and that none has, so that it can be tried at
/// once.
void fillBlankFigure(RuleSet &rules, Figure figure, int value)
{
    if (std::ranges::any_of(rules.types, [&](const UnitType &type) { return type.figures[figure] != 0; }))
        return;
    for (UnitType &type : rules.types) {
        if (figure != Figure::ShootDice || type.figures[Figure::Range] > 0)
            type.figures[figure] = value;
    }
}

void fillBlankFigures(RuleSet &rules, CombatKind kind)
{
    const Mechanic mechanic = rules.mechanic(kind);
    const bool melee = kind == CombatKind::Melee;
    if (mechanic.dice == Mechanic::DiceFrom::Chart)
        fillBlankFigure(rules, melee ? Figure::MeleeDice : Figure::ShootDice, 2);
    if (mechanic.hitOn == Mechanic::HitOn::Defence && !melee) {
        fillBlankFigure(rules, Figure::MissileDefence, 5);
    } else if (mechanic.hitOn == Mechanic::HitOn::Defence || mechanic.hitOn == Mechanic::HitOn::Power) {
        fillBlankFigure(rules, Figure::Front, 4);
        fillBlankFigure(rules, Figure::Flank, 2);
    }
}

void addMechanic(RuleFields &fields, RuleSet &rules, CombatKind kind)
{
    const bool melee = kind == CombatKind::Melee;
    Mechanic &mechanic = melee ? rules.melee : rules.shooting;
    const QString key = melee ? "melee-" : "shooting-";
    const auto label = [&](const QString &words) {
        return Tr::tr("%1: %2").arg(melee ? Tr::tr("Melee") : Tr::tr("Shooting"), words);
    };
    const auto fill = [&rules, kind] { fillBlankFigures(rules, kind); };
    fields.oneOf(key + "dice", label(Tr::tr("dice")), mechanic.dice).then(fill);
    fields.oneOf(key + "hitOn", label(Tr::tr("what hits")), mechanic.hitOn).then(fill).beside();
    if (mechanic.hitOn == Mechanic::HitOn::Score)
        return;
    if (mechanic.hitOn == Mechanic::HitOn::Number)
        fields.number(key + "target", label(Tr::tr("hits on")), mechanic.target, {1, 7})
            .suffixed("+")
            .beside();
    fields.number(key + "lowest", label(Tr::tr("lowest number to hit")), mechanic.lowest, {0, 7})
        .opensSentence(Tr::tr("Modifiers take that number no lower than"));
    fields.number(key + "highest", label(Tr::tr("highest number to hit")), mechanic.highest, {0, 7})
        .inSentence(Tr::tr("and no higher than"));
}

void addCombat(RuleFields &fields, RuleSet &rules)
{
    addMechanic(fields, rules, CombatKind::Shooting);
    addMechanic(fields, rules, CombatKind::Melee);
    MeleeCourse &course = rules.course;
    fields.flag("bothStrike", Tr::tr("Both units roll in a melee"), course.bothStrike);
    fields.flag("loserRetreats", Tr::tr("The unit that took more hits than it gave retreats"),
                course.loserRetreats);
    if (course.loserRetreats)
        fields.flag("retreatsFromFallenWinner", Tr::tr("It retreats even if the winner fell"),
                    course.retreatsFromFallenWinner);
    fields.flag("winnerSurvives",
                Tr::tr("Where both would be destroyed, the winner stands on its last point"),
                course.winnerSurvives);
}

void addCharacters(RuleFields &fields, RuleSet &rules)
{
    CharacterRules &characters = rules.characters;
    fields.line("noun", Tr::tr("What a character is called"), characters.noun);
    addProse(fields, "text", Tr::tr("Text"), characters.text);
    fields.oneOf("attachment", Tr::tr("A character"), characters.attachment);
    fields
        .oneOf("defaultRank", Tr::tr("Usual rank"), characters.defaultRank,
               orNone(Tr::tr("None"), tagChoices(rules, {Tag::Kind::Rank})))
        .beside();
    fields.flag("figures", Tr::tr("He has a unit type’s figures and a strength"), characters.figures);
    fields.flag("general", Tr::tr("One character may be the general"), characters.general);
    fields.number("spellRange", Tr::tr("Range of spells"), characters.spellRange, {0, limits::distance})
        .suffixed(distanceSuffix(rules.scale));
    addProse(fields, "spellText", Tr::tr("Text on casting"), characters.spellText);
}

void addBreaking(RuleFields &fields, RuleSet &rules)
{
    using enum BreakRule::Kind;
    BreakRule &rule = rules.breakRule;
    fields.oneOf("kind", Tr::tr("A beaten army"), rule.kind).then([&rules, &rule] {
        rule.test = rule.kind == RollsEachTurn ? rules.tests.value(0).id : TestId();
    });
    if (rule.kind == RollsEachTurn)
        fields.oneOf("test", Tr::tr("Test"), rule.test, choicesFrom(rules.tests)).beside();
    if (rule.kind != Never && rule.kind != RollsEachLoss) {
        fields.number("percent", Tr::tr("Share of its units lost"), rule.percent, {1, 100})
            .suffixed("%")
            .beside();
        fields.flag("moreThan", Tr::tr("The losses must be more than that share"), rule.moreThan);
        fields.flag("leadersCount", Tr::tr("Lost leaders count as units"), rule.leadersCount);
    }
    addProse(fields, "text", Tr::tr("Text"), rule.text);
    addOption(fields, rules, rule.option);
    addRuling(fields, rules, rule.ruling);
    fields.number("turnLimit", Tr::tr("Turns in a game"), rules.turnLimit, {0, limits::turns})
        .hinted(Tr::tr("0 for none."));
}

} // namespace

RuleFields wholeSetFields(RuleSet &rules, RuleSection section)
{
    if (section == RuleSection::Movement)
        return movementFields(rules);
    RuleFields fields;
    if (section == RuleSection::About)
        addAbout(fields, rules);
    else if (section == RuleSection::Words)
        addWordsOfAll(fields, rules);
    else if (section == RuleSection::Combat)
        addCombat(fields, rules);
    else if (section == RuleSection::Characters)
        addCharacters(fields, rules);
    else if (section == RuleSection::Breaking)
        addBreaking(fields, rules);
    return fields;
}

} // namespace vaward
