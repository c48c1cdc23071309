#include "rules/edit/TurnFields.h"

#include "rules/base/Limits.h"
#include "rules/edit/CommonFields.h"
#include "rules/edit/RuleChoices.h"

namespace vaward {
namespace {

bool happensInPhase(Routine::Kind kind)
{
    using enum Routine::Kind;
    return kind == Orders || kind == Control || kind == Command || kind == Rally || kind == VariableMove;
}

bool callsForTest(Routine::Kind kind)
{
    using enum Routine::Kind;
    return kind == Control || kind == GeneralLost || kind == CharacterLost || kind == Command;
}

/// Empty for a kind that reads no number.
QString meaningOfNumber(Routine::Kind kind)
{
    switch (kind) {
    case Routine::Kind::Initiative:
        return Tr::tr("The holder’s bonus");
    case Routine::Kind::InitiativeLosses:
        return Tr::tr("Taken off for each unit lost");
    case Routine::Kind::Control:
        return Tr::tr("Failures that the general may roll again");
    case Routine::Kind::Command:
        return Tr::tr("The natural roll that loses the commander");
    default:
        return {};
    }
}

void addMoveRolls(RuleFields &fields, const RuleSet &rules, QList<Routine::MoveRoll> &moves)
{
    for (int row = 0; row < moves.size(); ++row) {
        const QString key = QString("moves%1-").arg(row);
        fields.number(key + "move", Tr::tr("Move %1").arg(row + 1), moves[row].move, {0, limits::distance})
            .suffixed(distanceSuffix(rules.scale))
            .opensSentence(Tr::tr("Troops that move"));
        fields.roll(key + "roll", Tr::tr("Roll for move %1").arg(row + 1), moves[row].roll)
            .inSentence(Tr::tr("roll"));
        fields.action(key + "remove", Tr::tr("Remove"), [&moves, row] { moves.removeAt(row); }).inSentence();
    }
    fields.action("addMove", Tr::tr("+ Move"), [&moves] { moves.append(Routine::MoveRoll{6, {.dice = 2}}); });
}

} // namespace

RuleFields phaseFields(const RuleSet &rules, Phase &phase)
{
    RuleFields fields;
    addNameAndText(fields, phase.name, phase.text);
    fields.flag("shooting", Tr::tr("Units shoot in this phase"), phase.shooting);
    fields.flag("melee", Tr::tr("Units fight in this phase"), phase.melee);
    addOption(fields, rules, phase.option);
    return fields;
}

RuleFields testFields(Test &test)
{
    RuleFields fields;
    fields.line("name", Tr::tr("Name"), test.name);
    for (int row = 0; row < test.bands.size(); ++row) {
        Test::Band &band = test.bands[row];
        const QString key = QString("bands%1-").arg(row);
        fields.number(key + "from", Tr::tr("Lowest score of band %1").arg(row + 1), band.from, {-100, 100})
            .opensSentence(Tr::tr("From"));
        fields.oneOf(key + "outcome", Tr::tr("Outcome of band %1").arg(row + 1), band.outcome).inSentence();
        fields.line(key + "text", Tr::tr("Text of band %1").arg(row + 1), band.text).inSentence();
        if (test.bands.size() > 1)
            fields.action(key + "remove", Tr::tr("Remove"), [&test, row] { test.bands.removeAt(row); })
                .inSentence();
    }
    fields.action("addBand", Tr::tr("+ Band"), [&test] {
        const int highest =
            test.bands.isEmpty() ? 0 : std::ranges::max(test.bands, {}, &Test::Band::from).from;
        test.bands.append(Test::Band{.from = std::min(highest + 1, 100)});
    });
    fields.flag("sixPasses", Tr::tr("A natural 6 always gives the best result"), test.sixPasses);
    return fields;
}

RuleFields routineFields(const RuleSet &rules, Routine &routine)
{
    using enum Routine::Kind;
    RuleFields fields;
    addNameAndText(fields, routine.name, routine.text);
    if (happensInPhase(routine.kind))
        fields.oneOf("phase", Tr::tr("Phase"), routine.phase, choicesFrom(rules.phases));
    if (callsForTest(routine.kind))
        fields.oneOf("test", Tr::tr("Test"), routine.test, choicesFrom(rules.tests));
    if (const QString meaning = meaningOfNumber(routine.kind); !meaning.isEmpty())
        fields.number("number", meaning, routine.number, {0, routine.kind == Command ? 6.0 : 100.0});
    if (routine.kind == Orders || routine.kind == Retreat)
        fields.roll("amount",
                    routine.kind == Orders ? Tr::tr("Orders for each commander") : Tr::tr("Distance"),
                    routine.amount);
    if (routine.kind == Pursuit)
        fields.oneOf("tag", Tr::tr("May pursue in the enemy’s turn too"), routine.tag,
                     orNone(Tr::tr("None"), tagChoices(rules, {Tag::Kind::Trait, Tag::Kind::Class})));
    if (routine.kind == VariableMove)
        addMoveRolls(fields, rules, routine.moves);
    addOption(fields, rules, routine.option);
    addRuling(fields, rules, routine.ruling);
    return fields;
}

Routine newRoutine(const RuleSet &rules, Routine::Kind kind)
{
    Routine routine{.kind = kind, .name = {labelOf(kind)}};
    if (happensInPhase(kind))
        routine.phase = rules.phases.value(0).id;
    if (callsForTest(kind))
        routine.test = rules.tests.value(0).id;
    if (!meaningOfNumber(kind).isEmpty())
        routine.number = 1;
    if (kind == Routine::Kind::Orders || kind == Routine::Kind::Retreat)
        routine.amount = {.dice = 1};
    return routine;
}

} // namespace vaward
