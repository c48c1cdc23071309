#include "model/game/commands/Commands.h"
#include "model/game/commands/Consequences.h"
#include "model/game/commands/TurnSequence.h"

// Setting things by hand.

namespace vaward {
namespace {

constexpr qsizetype longestMarker = 60;

/// One of the rules' where `words` is a tag, and otherwise a player's own.
Marker markerFrom(Play &play, const Piece &piece, const QString &words)
{
    const RuleSet &rules = play.rules();
    const Tag *tag = rules.tag(TagId(words.section('=', 0, 0).toLower().replace(' ', '-')));
    if (!tag || tag->kind == Tag::Kind::Class) {
        if (words.trimmed().isEmpty() || words.size() > longestMarker)
            Play::refuse(Tr::tr("A marker’s name has 1 to %1 letters.").arg(longestMarker));
        return {Message::verbatim(words.simplified())};
    }
    if (!mayHave(play.battle().troopsOf(piece).type, *tag))
        play.object(Message::tr("“%1” is not for %2.").arg(tag->name).arg(piece.name));
    if (words.contains('=') && !tag->isCounted())
        Play::refuse(Tr::tr("“%1” takes no number.").arg(tag->id.text()));
    const int number =
        words.contains('=') ? Play::number(words.section('=', 1), 1, tag->most) : int(tag->isCounted());
    return {Message::of(tag->name), tag->id, number};
}

void putInPlace(Play &play, Piece &piece, Place place)
{
    const Piece *unit = piece.sharesFate() ? play.state.piece(piece.with) : nullptr;
    if (unit && place != Place::Destroyed && place != unit->place)
        Play::refuse(Tr::tr("%1 shares the fate of %2. Place the unit.").arg(piece.name.shown(), unit->code));
    if (place == Place::Destroyed)
        destroyOutright(piece);
    else
        piece.hits = std::min(piece.hits, piece.strength - 1);
    piece.place = place;
    piece.exitEdge.reset();
}

int divisionNamed(Play &play)
{
    const QList<int> divisions = play.battle().divisionsOf(Play::side(play.word(0)));
    QStringList names;
    QStringList numbers;
    for (const int index : divisions) {
        names.append(play.battle().divisionName(index).shown());
        numbers.append(QString::number(names.size()));
    }
    return divisions[Play::choice(play.wordsFrom(1), names, numbers)];
}

/// `placeFor` gives each piece of the named division its new place.
void moveDivision(Play &play, const Message &title, const std::function<Place(const Piece &)> &placeFor)
{
    const int division = divisionNamed(play);
    bool changed = false;
    for (Piece &piece : play.state.pieces()) {
        const Place place = piece.division == division ? placeFor(piece) : piece.place;
        changed = std::exchange(piece.place, place) != place || changed;
    }
    const Message name = play.battle().divisionName(division);
    if (!changed)
        Play::refuse(Tr::tr("That is how %1 stands already.").arg(name.shown()));
    play.account.title = title.arg(name);
}

bool isSwitchedOn(const QString &word)
{
    return Play::choice(word, {"on", "off"}) == 0;
}

} // namespace

void commands::mark(Play &play)
{
    Piece &piece = play.piece(play.word(0));
    QStringList words = play.command.arguments.mid(1);
    bool hasTurns = false;
    words.last().toInt(&hasTurns);
    const int turns = hasTurns && words.size() > 1 ? Play::number(words.takeLast(), 1, limits::turns) : 0;
    Marker marker = markerFrom(play, piece, words.join(' '));
    if (turns > 0) {
        marker.ends = Marker::Ends::AsTurnBegins;
        marker.side = piece.side;
        marker.turns = turns;
    }
    piece.markers.removeIf(
        [&](const Marker &each) { return marker.tag ? each.tag == marker.tag : each.name == marker.name; });
    piece.markers.append(marker);
    play.account.title =
        Message::tr("%1 marked: %2").arg(labelOf(piece)).arg(markerText(marker, play.rules().scale));
}

void commands::unmark(Play &play)
{
    Piece &piece = play.piece(play.word(0));
    const QList<Removable> removables = play.battle().removablesOf(piece);
    if (removables.isEmpty())
        Play::refuse(Tr::tr("%1 has no markers.").arg(labelOf(piece).shown()));
    QStringList words;
    QStringList names;
    for (const Removable &each : removables) {
        words.append(each.word);
        names.append(each.name.shown());
    }
    const Removable &chosen = removables[Play::choice(play.wordsFrom(1), words, names)];
    const bool wasMarker =
        piece.markers.removeIf([&](const Marker &marker) { return markerWord(marker) == chosen.word; }) > 0;
    if (!wasMarker && !piece.spentSpells.removeOne(SpellId(chosen.word)))
        piece.spentTags.removeAll(TagId(chosen.word));
    play.account.title = (wasMarker ? Message::tr("%1 no longer has %2") : Message::tr("%1 has %2 back"))
                             .arg(labelOf(piece))
                             .arg(chosen.name);
}

void commands::place(Play &play)
{
    QStringList words = play.command.arguments;
    const auto wanted = Play::choice<Place>(words.takeLast());
    const QList<Piece *> pieces = play.pieces(words);
    for (Piece *piece : pieces) {
        if (!isLost(piece->place) && !isLost(wanted))
            play.tell(
                placeText({.code = piece->code, .kind = piece->kind, .name = piece->name, .place = wanted}));
        putInPlace(play, *piece, wanted);
    }
    play.account.title = Message::tr("Set by hand: %1").arg(labelsOf(asConst(pieces)));
}

void commands::takeout(Play &play)
{
    moveDivision(play, Message::tr("%1 taken out of the game"), [](const Piece &piece) {
        return piece.isOnTable() || piece.place == Place::Waiting ? Place::TakenOut : piece.place;
    });
}

void commands::putback(Play &play)
{
    moveDivision(play, Message::tr("%1 put back"), [&](const Piece &piece) {
        if (piece.place != Place::TakenOut)
            return piece.place;
        const Reinforcement *arrival = findById(play.game.scenario.reinforcements, piece.reinforcement);
        return arrival && arrival->turn > play.state.turn ? Place::Waiting : Place::Table;
    });
}

void commands::skip(Play &play)
{
    const auto kind = Play::choice<Pending::Kind>(play.word(0));
    QString about;
    if (play.command.arguments.size() > 1)
        about = Play::asSide(play.word(1)) ? play.word(1).toUpper() : play.piece(play.word(1)).code;
    const bool opensTurn = kind == Pending::Kind::First || kind == Pending::Kind::Choice;
    if (opensTurn && play.battle().pending(kind))
        beginTurnIfWaiting(play);
    else if (!play.dropPending(kind, about))
        Play::refuse(Tr::tr("Nothing of that kind is due."));
    play.account.title = Message::tr("Skipped: %1").arg(pendingName(kind));
}

void commands::option(Play &play)
{
    const QList<Option> &options = play.rules().options;
    QStringList ids;
    for (const Option &each : options)
        ids.append(each.id.text());
    const Option chosen = options[Play::choice(play.word(0), ids)];
    const bool on = isSwitchedOn(play.word(1));
    if (play.state.options.contains(chosen.id) == on)
        Play::refuse(Tr::tr("That is how %1 stands already.").arg(chosen.name.shown()));
    if (on)
        play.state.options.append(chosen.id);
    else
        play.state.options.removeAll(chosen.id);
    play.state.phase = play.battle().phase().id;
    if (!play.battle().firstMoveRoutine())
        beginTurnIfWaiting(play);
    play.account.title = (on ? Message::tr("Option on: %1") : Message::tr("Option off: %1")).arg(chosen.name);
}

void commands::solo(Play &play)
{
    play.state.solo = isSwitchedOn(play.word(0));
    play.account.title = play.state.solo ? Message::tr("Solo play on") : Message::tr("Solo play off");
}

void commands::note(Play &play)
{
    if (play.command.note.trimmed().isEmpty())
        play.refuseForm();
    play.account.title = Message::verbatim(std::exchange(play.account.note, {}));
}

} // namespace vaward
