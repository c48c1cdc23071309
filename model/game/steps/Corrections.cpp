#include "model/game/steps/Corrections.h"

#include "model/game/commands/RequestText.h"
#include "model/game/narration/Narrator.h"
#include "model/game/record/Effects.h"
#include "model/game/steps/Replay.h"
#include "rules/base/Tr.h"

namespace vaward {
namespace {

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

/// The title of step `number` as last corrected, without the heading of a correction.
StepAccount accountInForce(const Game &game, int number)
{
    const Step *correction = lastCorrectionOf(game, number);
    StepAccount account = accountOf(correction ? *correction : game.steps[number - 1]);
    if (correction) {
        account.title = account.title.arguments.value(1, account.title);
        account.discreetTitle = account.discreetTitle.arguments.value(1, account.discreetTitle);
    }
    return account;
}

/// Keeps the notices of earlier corrections that still hold, and adds this one's.
void pointToSteps(GameState &after, const GameState &present, const Game &game, const QList<int> &unsound,
                  const QList<int> &unsoundBefore)
{
    after.notices.removeIf([](const Notice &each) { return each.step > 0; });
    for (const int number : unsound) {
        const bool isShown =
            std::ranges::find(present.notices, number, &Notice::step) != present.notices.end();
        if (unsoundBefore.contains(number) && !isShown)
            continue;
        after.notices.append(
            {.side = present.side,
             .step = number,
             .text =
                 Message::tr(
                     "Step %1 still stands: %2. It rested on what has been put right, so correct it or strike it out in the log.")
                     .arg(number)
                     .arg(accountInForce(game, number).discreet().title)});
    }
}

Result<> carryThrough(Trial &trial, const Game &game, const GameState &opening, const GameState &present,
                      int number, const Replacement &replacement)
{
    Replacements replacements = replacementsIn(game);
    QList<int> unsoundBefore;
    if (!replacements.isEmpty()) {
        if (const Result<Replay> earlier = replay(game, opening, replacements, number))
            unsoundBefore = earlier->unsound;
    }
    replacements.insert(number, replacement);
    Result<Replay> later = replay(game, opening, replacements, number);
    if (!later)
        return failure(later.error());
    later->unsound.removeAll(number);
    trial.after = std::move(later->state);
    pointToSteps(trial.after, present, game, later->unsound, unsoundBefore);
    return {};
}

} // namespace

Result<int> stepToCorrect(const Game &game, int number, bool strikes)
{
    if (number < 1 || number > game.head)
        return failure(Tr::tr("The game has no step %1.").arg(number));
    const int original = stepCorrectedBy(game.steps[number - 1]);
    if (original >= number)
        return failure(Tr::tr("The game has no step %1.").arg(original));
    if (original > 0 && strikes)
        return failure(
            Tr::tr("Step %1 puts step %2 right. Correct or strike out that one.").arg(number).arg(original));
    const Step *earlier = lastCorrectionOf(game, number);
    if (strikes && earlier && earlier->command.startsWith("strike "))
        return failure(Tr::tr("Step %1 has been struck out already.").arg(number));
    return original > 0 ? original : number;
}

Trial tryCorrection(const Game &game, const GameState &opening, const GameState &then,
                    const GameState &present, const Request &request)
{
    const int number = request.corrects;
    const bool strikes = std::holds_alternative<request::Strike>(request.what);
    Trial trial = strikes ? Trial{then} : tryOut(then, game.seed, request);
    if (!trial.preview.isComplete())
        return trial;
    StepAccount &account = trial.preview.account;
    Replacement replacement;
    if (strikes) {
        const StepAccount struck = accountInForce(game, number);
        account = {.title = struck.title, .discreetTitle = struck.discreetTitle, .note = request.note};
    } else {
        trial.replacement = effectsBetween(then, trial.after);
        replacement = {commandFor(then, {.what = request.what, .note = request.note}).text(),
                       trial.replacement};
        for (const GameRoll &roll : std::as_const(account.rolls))
            replacement.results.append(roll.record.result);
    }
    if (const Result<> carried = carryThrough(trial, game, opening, present, number, replacement); !carried) {
        trial.preview.refusal = carried.error().message;
        return trial;
    }

    const Message heading =
        (strikes ? Message::tr("Step %1 struck out: %2") : Message::tr("Step %1 corrected: %2")).arg(number);
    account.corrects = number;
    account.turn = present.turn;
    account.side = present.side;
    account.title = heading.arg(account.title);
    if (!account.discreetTitle.isEmpty())
        account.discreetTitle = heading.arg(account.discreetTitle);
    account.newsThen = std::exchange(account.news, newsBetween(present, trial.after));
    return trial;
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

} // namespace vaward
