#include "model/game/commands/TestTaking.h"

#include "model/game/commands/Commands.h"
#include "model/game/commands/Consequences.h"

namespace vaward {
namespace {

/// The words of `test`, `control` and `reroll`.
struct TestRequest
{
    /// Where a whole army is named.
    std::optional<SideId> side;
    QList<Piece *> units;
    /// One die serves for all.
    bool asLine = false;
    /// Each outcome's word and those after it. With none the dice decide.
    QList<QStringList> outcomes;
};

using TestResults = QHash<PieceCode, Test::Band>;

TestRequest readTestRequest(Play &play)
{
    static const QStringList outcomeWords{"pass", "passed", "fail", "failed", "retreat", "rout"};
    TestRequest request;
    QStringList subjects;
    for (const QString &word : play.command.arguments) {
        if (outcomeWords.contains(word, Qt::CaseInsensitive))
            request.outcomes.append(QStringList{word.toLower()});
        else if (word.toLower() == "line")
            request.asLine = true;
        else
            (request.outcomes.isEmpty() ? subjects : request.outcomes.last()).append(word);
    }
    request.side = subjects.size() == 1 ? Play::asSide(subjects.first()) : std::nullopt;
    if (request.side)
        subjects = codesOf(play.battle().unitsOf(*request.side));
    else if (subjects.isEmpty())
        play.refuseForm();
    request.units = play.pieces(subjects);
    for (const Piece *piece : std::as_const(request.units))
        play.unit(piece->code);
    return request;
}

Test::Band bandNamed(const Test &test, const QString &word)
{
    const QList<Test::Band> bands = bandsInOrder(test);
    if (word.startsWith("pass"))
        return bands.value(0);
    if (word.startsWith("fail") && !bands.isEmpty()) {
        const auto plain = std::ranges::find(bands, Test::Outcome::Fail, &Test::Band::outcome);
        return word == "fail" && plain != bands.end() ? *plain : bands.last();
    }
    const auto found = std::ranges::find(bands, word == "rout" ? Test::Outcome::Rout : Test::Outcome::Retreat,
                                         &Test::Band::outcome);
    if (found == bands.end())
        Play::refuse(Tr::tr("%1 has no outcome “%2”.").arg(test.name.shown(), word));
    return *found;
}

TestResults givenResults(Play &play, const TestRequest &request, const Test &test)
{
    TestResults results;
    for (const Piece *unit : request.units)
        results.insert(unit->code, bandNamed(test, "pass"));
    for (const QStringList &words : request.outcomes) {
        if (words.size() == 1 && request.side && !words.first().startsWith("pass"))
            Play::refuse(Tr::tr("Name the units after “%1”.").arg(words.first()));
        for (const Piece *unit : words.size() == 1 ? request.units : play.pieces(words.mid(1))) {
            if (!results.contains(unit->code))
                Play::refuse(Tr::tr("%1 does not take this test.").arg(labelOf(*unit).shown()));
            results.insert(unit->code, bandNamed(test, words.first()));
        }
    }
    return results;
}

TestResults rolledResults(Play &play, const TestRequest &request, const Test &test)
{
    TestResults results;
    int face = 0;
    for (const Piece *unit : request.units) {
        const RollModifier modifier = testModifier(play.rulebook(), play.battle().troopsOf(*unit), test.id);
        if (!request.asLine || face == 0)
            face = play.diceOf(*unit, Message::list(QList{Message::of(test.name)} + modifier.reasons))
                       .face(Roll::Purpose::Test);
        results.insert(unit->code, bandFor(test, face, modifier.value));
    }
    play.explain(Message::list({Message::of(test.name), bandsText(test)}, " · "));
    return results;
}

TestResults takeTest(Play &play, const TestRequest &request, const Test &test)
{
    if (request.units.isEmpty())
        Play::refuse(Tr::tr("No unit is left to take this test."));
    TestResults results =
        request.outcomes.isEmpty() ? rolledResults(play, request, test) : givenResults(play, request, test);
    for (const Test::Band &band : bandsInOrder(test)) {
        QList<const Piece *> units = asConst(request.units);
        units.removeIf([&](const Piece *unit) { return results.value(unit->code) != band; });
        if (!units.isEmpty() && band.outcome != Test::Outcome::Pass && band.outcome != Test::Outcome::Rout)
            play.tell(Message::tr("%1: %2.").arg(labelsOf(units)).arg(bandText(band)));
    }
    for (Piece *unit : request.units) {
        const Test::Outcome outcome = results.value(unit->code).outcome;
        if (outcome == Test::Outcome::Rout)
            unit->place = Place::Routed;
        else if (outcome == Test::Outcome::Retreat)
            disengage(play.state, *unit);
    }
    return results;
}

/// "Nerve test: 5 of 7 passed".
Message testTitle(const Test &test, const TestResults &results)
{
    const auto passed = std::ranges::count(results, Test::Outcome::Pass, &Test::Band::outcome);
    return Message::tr("%1: %2 of %3 passed").arg(test.name).arg(int(passed)).arg(int(results.size()));
}

/// The test that is due for the request, which it settles; or else the one that the rules have for losses.
TestId testFor(Play &play, const TestRequest &request)
{
    const Battle battle = play.battle();
    const Pending *due = request.side ? battle.pending(Pending::Kind::ArmyTest, request.side)
                                      : battle.pending(Pending::Kind::SpellTest);
    if (due) {
        const Pending settled = *due;
        if (!request.side && request.units.size() > settled.number)
            play.object(Message::tr("The spell reaches only %n unit(s).", nullptr, settled.number));
        play.state.pending.removeOne(settled);
        return settled.test;
    }
    play.object(Message::tr("No test is due."));
    for (const Routine &routine : play.rules().routines) {
        if (routine.kind == Routine::Kind::GeneralLost || routine.kind == Routine::Kind::CharacterLost)
            return routine.test;
    }
    Play::refuse(Tr::tr("These rules have no use for “%1”.").arg(play.command.verb));
}

Message checkControl(Play &play, const TestRequest &request, const Routine &routine)
{
    const Test test = play.battle().test(routine.test);
    const TestResults results = takeTest(play, request, test);
    for (Piece *unit : request.units) {
        unit->deeds.removeIf([](Deed deed) { return deed == Deed::Controlled || deed == Deed::Halted; });
        unit->deeds.append(results.value(unit->code).outcome == Test::Outcome::Pass ? Deed::Controlled
                                                                                    : Deed::Halted);
    }
    play.explainRolls();
    return testTitle(test, results);
}

} // namespace

void rollTestFor(Play &play, const QList<Piece *> &units, const Test &test)
{
    play.tell(Message::list({testTitle(test, takeTest(play, {.units = units}, test)), {}}, "."));
}

void commands::test(Play &play)
{
    const TestRequest request = readTestRequest(play);
    const Test taken = play.battle().test(testFor(play, request));
    play.account.title = testTitle(taken, takeTest(play, request, taken));
    play.explainRolls();
}

void commands::control(Play &play)
{
    const Routine &routine = play.routine(Routine::Kind::Control);
    TestRequest request = readTestRequest(play);
    if (request.side)
        request.units = play.pieces(codesOf(play.battle().unitsWithoutControl(*request.side)));
    for (const Piece *unit : std::as_const(request.units)) {
        if (unit->has(Deed::Controlled) || unit->has(Deed::Halted))
            play.object(Message::tr("%1 has taken its control check in this turn.").arg(unit->code));
    }
    play.account.title = checkControl(play, request, routine);
}

void commands::reroll(Play &play)
{
    const Routine &routine = play.routine(Routine::Kind::Control);
    TestRequest request = readTestRequest(play);
    if (request.side || request.units.isEmpty())
        play.refuseForm();
    request.asLine = true;
    const SideId side = request.units.first()->side;
    for (const Piece *unit : std::as_const(request.units)) {
        if (!unit->has(Deed::Halted))
            play.object(Message::tr("%1 has not failed a control check.").arg(unit->code));
    }
    if (!play.battle().hasSecondRoll(side))
        play.object(Message::tr("There is no second roll left for %1.").arg(play.battle().sideName(side)));
    ++play.state.of(side).secondRolls;
    play.account.title = Message::tr("Second roll · %1").arg(checkControl(play, request, routine));
}

} // namespace vaward
