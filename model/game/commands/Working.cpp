#include "model/game/commands/Working.h"

#include "model/game/commands/Commands.h"
#include "model/game/commands/Consequences.h"
#include "model/game/record/Effects.h"

namespace vaward {
namespace {

Result<int> stepToCorrect(const Game &game, const Command &command)
{
    const bool strikes = command.verb == "strike";
    const qsizetype words = command.arguments.size();
    if (words == 0 || (strikes ? words > 1 : words == 1 && command.note.isEmpty()))
        return failure(Tr::tr("Write it as “%1”.").arg(commandKind(command.verb)->form));
    const int number = command.arguments.first().toInt();
    if (number < 1 || number > game.head)
        return failure(Tr::tr("The game has no step %1.").arg(command.arguments.first().left(40)));
    const int original = stepCorrectedBy(game.steps[number - 1]);
    if (original >= number)
        return failure(Tr::tr("The game has no step %1.").arg(original));
    if (original > 0 && strikes)
        return failure(
            Tr::tr("Step %1 puts step %2 right. Correct or strike out that one.").arg(number).arg(original));
    return original > 0 ? original : number;
}

/// The last correction of step `number`, or null.
const Step *lastCorrectionOf(const Game &game, int number)
{
    for (int index = game.head - 1; index >= number; --index) {
        if (stepCorrectedBy(game.steps[index]) == number)
            return &game.steps[index];
    }
    return nullptr;
}

/// The same for step `index`, from 0, which may itself be a correction.
const Step *correctionInForce(const Game &game, int index)
{
    const int original = stepCorrectedBy(game.steps[index]);
    return lastCorrectionOf(game, original > 0 ? original : index + 1);
}

/// "hit A4 2" from "correct 12 hit A4 2".
Command replacingCommand(Command correction)
{
    correction.arguments.removeFirst();
    correction.verb = correction.arguments.isEmpty() ? "note" : correction.arguments.takeFirst().toLower();
    return correction;
}

Working played(const Game &game, const Rulebook &rulebook, const GameState &state, const Command &command)
{
    Play play(game, rulebook, state, command);
    Preview preview = play.run();
    return {std::move(preview), std::move(play.state)};
}

/// Turns the account of the replacing step into the correction's, with what follows from it now.
void retell(StepAccount &account, const StepAccount &present, const Message &heading)
{
    account.turn = present.turn;
    account.side = present.side;
    account.title = heading.arg(account.title);
    if (!account.discreetTitle.isEmpty())
        account.discreetTitle = heading.arg(account.discreetTitle);
    account.newsThen = std::exchange(account.news, present.news);
}

/// Tests that were taken after a loss are steps of their own, and stand when the loss is taken back.
void pointToLaterTests(Play &present, const GameState &before, int number)
{
    const auto isBack = [&](const Piece &was) {
        return isLost(was.place) && !isLost(present.state.piece(was.code)->place);
    };
    if (std::ranges::none_of(before.pieces(), isBack))
        return;
    static const QStringList tests{"morale", "test", "capture"};
    const Game &game = present.game;
    for (int index = number; index < game.head; ++index) {
        if (!tests.contains(game.steps[index].command.section(' ', 0, 0)) || isReplaced(game, index))
            continue;
        const Message text =
            Message::tr("Step %1 still stands: %2. If it followed from the loss, strike it out in the log.")
                .arg(index + 1)
                .arg(accountOf(game.steps[index]).discreet().title);
        return present.addPending(
            {.kind = Pending::Kind::Notice, .side = before.side, .number = index + 1, .text = text});
    }
}

Result<Working> corrected(const Game &game, const Rulebook &rulebook, const GameState &state,
                          const Command &command, int number)
{
    const bool strikes = command.verb == "strike";
    const Step &old = game.steps[number - 1];
    const Step *earlier = lastCorrectionOf(game, number);
    if (strikes && earlier && earlier->command.startsWith("strike "))
        return failure(Tr::tr("Step %1 has been struck out already.").arg(number));
    const Result<GameState> before = stateAfter(game, number - 1);
    if (!before)
        return failure(before.error());
    GameState then = *before;
    if (const Result<> applied = applyStep(then, game, number - 1, Direction::Forwards); !applied)
        return failure(applied.error());

    Working working;
    if (strikes) {
        const StepAccount struck = accountOf(earlier ? *earlier : old);
        working.preview.account = {
            .title = struck.title, .discreetTitle = struck.discreetTitle, .note = command.note};
    } else {
        working = played(game, rulebook, *before, replacingCommand(command));
        if (!working.preview.isComplete())
            return working;
        working.replacement = effectsBetween(*before, working.after);
    }

    Play present(game, rulebook, state, command);
    const bool isRecent = then.turn == state.turn && then.side == state.side;
    const Result<> carried =
        carryEffects(present.state, earlier ? replacementIn(*earlier) : effectsOf(old), Direction::Backwards,
                     isRecent)
            .and_then([&] {
                return carryEffects(present.state, working.replacement, Direction::Forwards, isRecent);
            });
    if (!carried)
        return failure(carried.error());
    for (Piece &piece : present.state.pieces()) {
        const int all = piece.hits + piece.excessHits;
        piece.hits = std::clamp(all, 0, piece.strength);
        piece.excessHits = std::max(0, all - piece.strength);
    }
    followThrough(present, state);
    present.state.pending.removeIf([number](const Pending &each) {
        return each.kind == Pending::Kind::Notice && each.number == number;
    });
    pointToLaterTests(present, state, number);
    working.after = present.state;
    working.preview.account.corrects = number;
    retell(
        working.preview.account, present.account,
        (strikes ? Message::tr("Step %1 struck out: %2") : Message::tr("Step %1 corrected: %2")).arg(number));
    return working;
}

} // namespace

int stepCorrectedBy(const Step &step)
{
    return step.command.startsWith("correct ") || step.command.startsWith("strike ")
               ? accountOf(step).corrects
               : 0;
}

bool isReplaced(const Game &game, int index)
{
    const Step *last = correctionInForce(game, index);
    return last && last != &game.steps[index];
}

int hitsGivenBy(const Game &game, int index, const PieceCode &code)
{
    const Step *last = correctionInForce(game, index);
    return hitsIn(last ? replacementIn(*last) : effectsOf(game.steps[index]), code);
}

Working workOut(const Game &game, const Rulebook &rulebook, const GameState &state, const Command &command)
{
    if (command.verb != "correct" && command.verb != "strike")
        return played(game, rulebook, state, command);
    const Result<Working> working = stepToCorrect(game, command).and_then([&](int number) {
        return corrected(game, rulebook, state, command, number);
    });
    return working ? *working : Working{{.refusal = working.error().message}};
}

} // namespace vaward
