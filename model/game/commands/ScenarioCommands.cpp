#include "model/game/commands/Commands.h"
#include "model/game/commands/Consequences.h"
#include "model/lists/addition/Addition.h"
#include "rules/combat/Explanation.h"

namespace vaward {
namespace {

/// The one that "R2" names; null for a word of another form.
const Reinforcement *reinforcementNamed(const Play &play, const QString &word)
{
    bool isNumber = false;
    const int number = word.mid(1).toInt(&isNumber);
    if (!isNumber || !word.startsWith('R', Qt::CaseInsensitive))
        return nullptr;
    const QList<Reinforcement> &all = play.game.scenario.reinforcements;
    if (number < 1 || number > all.size())
        Play::refuse(Tr::tr("There is no “%1” in this game.").arg(word));
    return &all[number - 1];
}

QList<Piece *> stillWaiting(Play &play, const Reinforcement &reinforcement)
{
    const QList<Piece *> waiting = play.pieces(codesOf(play.battle().waitingIn(reinforcement.id)));
    if (waiting.isEmpty())
        Play::refuse(Tr::tr("Nobody in %1 is waiting.").arg(play.word(0).toUpper()));
    return waiting;
}

void putOff(Play &play, const Reinforcement &reinforcement, SideId side)
{
    if (QList<ReinforcementId> &delayed = play.state.of(side).delayed; !delayed.contains(reinforcement.id))
        delayed.append(reinforcement.id);
    play.account.title = (reinforcement.secret ? Message::tr("Nothing happens for %1")
                                               : Message::tr("Reinforcements for %1 are delayed"))
                             .arg(play.battle().sideName(side));
}

bool comesNow(Play &play, const Reinforcement &reinforcement, SideId side)
{
    if (reinforcement.arrival != Reinforcement::Arrival::WhenHostSays && play.state.turn < reinforcement.turn)
        play.object(Message::tr("They are not due before turn %1.").arg(reinforcement.turn));
    if (reinforcement.arrival != Reinforcement::Arrival::OnRoll)
        return true;
    if (play.state.of(side).delayed.contains(reinforcement.id))
        play.object(Message::tr("They have been delayed until the next turn."));
    const Faces faces = Faces::atLeast(reinforcement.target);
    const Message purpose = reinforcement.secret ? Message::tr("a secret roll")
                                                 : Message::tr("reinforcements, %1").arg(facesText(faces));
    const int face = play.diceOf(side, purpose).face(Roll::Purpose::Test);
    play.explainRolls();
    return faces.contains(face);
}

Message entryText(Edge edge)
{
    switch (edge) {
    case Edge::North:
        return Message::tr("They come on by the north edge.");
    case Edge::East:
        return Message::tr("They come on by the east edge.");
    case Edge::South:
        return Message::tr("They come on by the south edge.");
    case Edge::West:
        break;
    }
    return Message::tr("They come on by the west edge.");
}

void tellOfBreakPoint(Play &play, SideId side, std::optional<int> before)
{
    const std::optional<int> level = play.battle().morale(side).level;
    if (level && level != before)
        play.tell(
            Message::tr("The break point of %1 is now %2.").arg(play.battle().sideName(side)).arg(*level));
}

} // namespace

void commands::arrive(Play &play)
{
    const Reinforcement *reinforcement = reinforcementNamed(play, play.word(0));
    if (reinforcement && play.command.arguments.size() > 1)
        play.refuseForm();
    const QList<Piece *> pieces =
        reinforcement ? stillWaiting(play, *reinforcement) : play.pieces(play.command.arguments);
    const SideId side = pieces.first()->side;
    if (reinforcement && !comesNow(play, *reinforcement, side))
        return putOff(play, *reinforcement, side);
    const std::optional<int> level = play.battle().morale(side).level;
    for (Piece *piece : pieces) {
        if (piece->place != Place::Waiting)
            Play::refuse(placeText(*piece).shown());
        piece->place = Place::Table;
    }
    play.account.title = Message::tr("%1 arrived").arg(labelsOf(asConst(pieces)));
    if (reinforcement && reinforcement->edge)
        play.tell(entryText(*reinforcement->edge));
    tellOfBreakPoint(play, side, level);
}

void commands::delay(Play &play)
{
    const Reinforcement *reinforcement = reinforcementNamed(play, play.word(0));
    if (!reinforcement)
        play.refuseForm();
    putOff(play, *reinforcement, stillWaiting(play, *reinforcement).first()->side);
}

void commands::reinforce(Play &play)
{
    constexpr int mostAtOnce = 200;
    const SideId side = Play::side(play.word(0));
    const QList<Force> &forces = play.game.scenario.side(side).forces;
    if (forces.isEmpty())
        Play::refuse(Tr::tr("Side %1 has no army whose chart the units could use.").arg(letterOf(side)));
    const Result<QList<UnitPhrase>> phrases = readUnitPhrases(play.wordsFrom(1), forces.first().army);
    if (!phrases)
        Play::refuse(phrases.error().message);
    const std::optional<int> level = play.battle().morale(side).level;
    int added = 0;
    for (const UnitPhrase &phrase : *phrases) {
        added += phrase.count;
        if (added > mostAtOnce)
            Play::refuse(Tr::tr("At most %1 units can be added at once.").arg(mostAtOnce));
        if (!phrase.remark.isEmpty())
            play.caution(phrase.remark);
        for (int count = 0; count < phrase.count; ++count) {
            const Piece &unit = addNewcomer(play, forces.first().id, phrase.entry);
            play.tell(Message::tr("%1 comes into play as %2.").arg(unit.name).arg(unit.code));
        }
    }
    play.account.title =
        Message::tr("%1 gained %n unit(s)", nullptr, added).arg(play.battle().sideName(side));
    tellOfBreakPoint(play, side, level);
}

void commands::objective(Play &play)
{
    const QList<Objective> &objectives = play.game.scenario.objectives;
    QStringList words = play.command.arguments;
    const qsizetype holder = Play::choice(words.takeLast(), {"A", "B", "nobody"});
    QStringList names;
    QStringList numbers;
    for (const Objective &each : objectives) {
        names.append(each.name);
        numbers.append(QString::number(names.size()));
    }
    const Objective &chosen = objectives[Play::choice(words.join(' '), names, numbers)];
    const std::optional<SideId> side = holder < 2 ? std::optional(bothSides[size_t(holder)]) : std::nullopt;
    const std::optional<SideId> before = play.state.holderOf(chosen.id);
    const bool isForGood = chosen.kind == Objective::Kind::Achieved;
    if (side == before)
        Play::refuse(Tr::tr("That is how %1 stands already.").arg(chosen.name));
    if (isForGood && before)
        play.object(
            Message::tr("%1 achieved %2 for good.").arg(play.battle().sideName(*before)).arg(chosen.name));
    play.state.heldByA.removeAll(chosen.id);
    play.state.heldByB.removeAll(chosen.id);
    play.account.title = Message::tr("Nobody holds %1").arg(chosen.name);
    if (side) {
        (side == SideId::A ? play.state.heldByA : play.state.heldByB).append(chosen.id);
        play.account.title = (isForGood ? Message::tr("%1 achieved %2") : Message::tr("%1 seized %2"))
                                 .arg(play.battle().sideName(*side))
                                 .arg(chosen.name);
    }
}

void commands::exit(Play &play)
{
    QStringList words = play.command.arguments;
    std::optional<Edge> edge;
    if (words.size() > 1 && wordsFor<Edge>().contains(words.last(), Qt::CaseInsensitive))
        edge = Play::choice<Edge>(words.takeLast());
    const QList<Piece *> pieces = play.pieces(words);
    for (const Piece *piece : pieces)
        play.onTable(piece->code);
    for (Piece *piece : pieces) {
        for (const Piece *character : play.battle().charactersWith(*piece))
            play.state.piece(character->code)->place = Place::Exited;
        piece->place = Place::Exited;
        piece->exitEdge = edge;
    }
    play.account.title = Message::tr("%1 left the table").arg(labelsOf(asConst(pieces)));
}

} // namespace vaward
