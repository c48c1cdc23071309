#include "model/game/commands/Play.h"

#include "model/game/commands/Commands.h"
#include "model/game/commands/Consequences.h"
#include "model/game/commands/TurnSequence.h"
#include "rules/base/Nearest.h"

namespace vaward {
namespace {

struct CommandRefusal
{
    QString reason;
};

std::optional<SeededDice> vawardsDice(const Game &game, const GameState &state, const Command &command)
{
    return command.roll || state.solo ? std::optional(SeededDice(game.seed, state.stream)) : std::nullopt;
}

} // namespace

Play::Play(const Game &played, const Rulebook &rulebook, const GameState &start, const Command &given)
    : game(played), command(given), state(start),
      dice(given.dice.value_or(DiceInput{}), vawardsDice(played, start, given)),
      account{.turn = start.turn, .side = start.side, .note = given.note}, m_start(start),
      m_rulebook(rulebook)
{
    // From here on a reference to a piece is into this copy alone.
    state.pieces().detach();
}

Preview Play::run()
{
    QString refusal;
    try {
        work();
    } catch (const CommandRefusal &refused) {
        refusal = dice.wanted().isEmpty() ? refused.reason : QString();
    }
    Preview preview{.refusal = refusal.isEmpty() ? diceRefusal() : refusal,
                    .warning = m_objection ? m_objection->shown() : QString(),
                    .cautions = m_cautions,
                    .rolls = dice.rolls(),
                    .wanted = dice.wanted(),
                    .combat = combat};
    if (preview.isComplete())
        preview.account = account;
    return preview;
}

void Play::work()
{
    const CommandKind *kind = commandKind(command.verb);
    if (!kind)
        refuse(unknownCommandText(command.verb));
    if (!kind->run)
        refuse(Tr::tr("“%1” makes no step.").arg(command.verb));
    if (command.arguments.size() < kind->fewest || command.arguments.size() > kind->most)
        refuseForm();
    if (kind->sort == CommandKind::Sort::Deed)
        beginTurnWithDeed(*this);
    kind->run(*this);
    if (!dice.wanted().isEmpty())
        return;
    followThrough(*this, m_start);
    account.rolls += dice.rolls();
    if (m_drew || !dice.rolls().isEmpty())
        ++state.stream;
    if (m_objection)
        explain(Message::tr("Done though the rules are against it: %1").arg(*m_objection));
}

QString Play::diceRefusal() const
{
    const TableDice &table = dice.table();
    if (table.hasImpossibleNumber())
        return Tr::tr("%1, which cannot give %2.")
            .arg(dice.wanted().first().label.shown(),
                 QString::number(command.dice->numbers.value(table.used())));
    if (dice.wanted().isEmpty() && table.unused() > 0)
        return Tr::tr("Too many dice: %1 given, and %2 needed.")
            .arg(table.used() + table.unused())
            .arg(table.used());
    return {};
}

Battle Play::battle()
{
    if (m_rulebook.options() != state.options)
        m_rulebook = Rulebook(m_rulebook.shared(), state.options);
    return {game.scenario, m_rulebook, state};
}

void Play::refuse(const QString &reason)
{
    throw CommandRefusal{reason};
}

void Play::refuseForm() const
{
    refuse(Tr::tr("Write it as “%1”.").arg(commandKind(command.verb)->form));
}

void Play::object(const Message &reason)
{
    if (!m_objection)
        m_objection = reason;
}

void Play::explainRolls()
{
    for (const GameRoll &roll : dice.rolls()) {
        QStringList faces;
        for (const int face : roll.record.faces)
            faces.append(QString::number(face));
        const Message result = faces.isEmpty()
                                   ? Message::tr("%n {success|successes}", nullptr, roll.record.result)
                                   : Message::verbatim(faces.join(", "));
        explain(Message::list({roll.label, result}, " → "));
    }
}

Dice &Play::diceOf(const Piece &piece, const Message &reason)
{
    return dice.rolledBy(GameDice::Roller{piece.side, labelOf(piece)}, reason);
}

Dice &Play::diceOf(SideId side, const Message &reason)
{
    return dice.rolledBy(rollerFor(side), reason);
}

GameDice::Roller Play::rollerFor(SideId side)
{
    // A side's own name may be plural, which "rolls" would not suit.
    return {side, Message::tr("Side %1 (%2)").arg(QString(letterOf(side))).arg(battle().sideName(side))};
}

SideId Play::drawSide()
{
    m_drew = true;
    return bothSides[SeededDice(game.seed, state.stream).below(2)];
}

void Play::addPending(const Pending &pending)
{
    if (!state.pending.contains(pending))
        state.pending.append(pending);
}

bool Play::dropPending(Pending::Kind kind, const QString &about)
{
    return state.pending.removeIf([&](const Pending &each) {
        return each.kind == kind && (about.isEmpty() || about == each.piece || about == letterOf(each.side));
    }) > 0;
}

const Routine &Play::routine(Routine::Kind kind)
{
    if (const Routine *found = battle().routine(kind))
        return *found;
    for (const Routine &each : rules().routines) {
        if (each.kind == kind)
            refuse(Tr::tr("That needs an option that is off. Turn it on with “option %1 on”.")
                       .arg(each.option.text()));
    }
    refuse(Tr::tr("These rules have no use for “%1”.").arg(command.verb));
}

QString Play::word(qsizetype index) const
{
    if (index >= command.arguments.size())
        refuseForm();
    return command.arguments[index];
}

Piece &Play::piece(const QString &word)
{
    if (Piece *found = state.piece(word.toUpper()))
        return *found;
    const QList<const Piece *> named = battle().piecesWhere([&](const Piece &each) {
        if (each.isUnit())
            return false;
        const QString name = each.name.shown();
        return name.compare(word, Qt::CaseInsensitive) == 0
               || name.split(' ').contains(word, Qt::CaseInsensitive);
    });
    if (named.size() > 1)
        refuse(Tr::tr("“%1” could be %2.").arg(word, joinedWithOr(codesOf(named))));
    if (named.isEmpty())
        refuse(Tr::tr("There is no “%1” in this game.").arg(word.left(40)));
    return *state.piece(named.first()->code);
}

Piece &Play::onTable(const QString &word)
{
    Piece &found = piece(word);
    if (!found.isOnTable())
        refuse(placeText(found).shown());
    return found;
}

Piece &Play::unit(const QString &word)
{
    Piece &found = onTable(word);
    if (!found.isUnit())
        refuse(Tr::tr("%1 is not a unit.").arg(labelOf(found).shown()));
    return found;
}

Piece &Play::character(const QString &word)
{
    Piece &found = onTable(word);
    if (found.isUnit())
        refuse(Tr::tr("%1 is not a character.").arg(found.code));
    return found;
}

QList<Piece *> Play::pieces(const QStringList &words)
{
    QList<Piece *> found;
    for (const QString &each : words.join(',').split(',', Qt::SkipEmptyParts)) {
        if (Piece *next = &piece(each); !found.contains(next))
            found.append(next);
    }
    if (found.isEmpty() && !words.isEmpty())
        refuseForm();
    return found;
}

std::optional<SideId> Play::asSide(const QString &word)
{
    for (const SideId side : bothSides) {
        if (word.toUpper() == letterOf(side))
            return side;
    }
    return std::nullopt;
}

SideId Play::side(const QString &word)
{
    const std::optional<SideId> found = asSide(word);
    if (!found)
        refuse(Tr::tr("“%1” is not a side. The sides are A and B.").arg(word.left(40)));
    return *found;
}

int Play::number(const QString &word, int lowest, int highest)
{
    bool isNumber = false;
    const int value = word.toInt(&isNumber);
    if (!isNumber || value < lowest || value > highest)
        refuse(Tr::tr("“%1” is not a whole number from %2 to %3.")
                   .arg(word.left(40), QString::number(lowest), QString::number(highest)));
    return value;
}

qsizetype Play::choice(const QString &word, const QStringList &names, const QStringList &aliases)
{
    const auto plain = [](const QString &text) { return text.toLower().replace('-', ' ').simplified(); };
    QList<qsizetype> starts;
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (plain(names[index]) == plain(word)
            || (index < aliases.size() && plain(aliases[index]) == plain(word)))
            return index;
        if (!word.isEmpty() && plain(names[index]).startsWith(plain(word)))
            starts.append(index);
    }
    if (starts.size() == 1)
        return starts.first();
    if (names.isEmpty())
        refuse(Tr::tr("There is no “%1” in this game.").arg(word.left(40)));
    constexpr qsizetype mostListed = 12;
    refuse(
        Tr::tr("“%1” is not known here. Choose %2.")
            .arg(word.left(40), joinedWithOr(names.size() > mostListed ? nearestNames(word, names) : names)));
}

QList<const Piece *> asConst(const QList<Piece *> &pieces)
{
    return {pieces.begin(), pieces.end()};
}

void addDeed(Piece &piece, Deed deed)
{
    if (!piece.has(deed))
        piece.deeds.append(deed);
}

} // namespace vaward
