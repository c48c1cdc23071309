#include "forms/tracker/PieceText.h"

#include "model/game/PieceWords.h"
#include "model/report/Whereabouts.h"
#include "rules/base/Tr.h"
#include "rules/set/Chart.h"

namespace vaward {
namespace {

const QString noteSeparator = QStringLiteral(" · ");

/// Characters who come and go keep their tiles, so that no tile moves during a game.
bool hasTile(const Piece &piece)
{
    return !piece.sharesFate() || piece.with.isEmpty();
}

QString signOfCharacter(const Piece &character)
{
    return character.leader ? "♛ " : "✦ ";
}

QString companionNote(const Piece &companion)
{
    if (companion.isUnit())
        return "+ " + companion.code;
    return signOfCharacter(companion) + companion.shortName.shown();
}

QString headingOf(const GameState &state, const GameDivision &division)
{
    QStringList parts{division.name.shown()};
    if (const Piece *commander = state.piece(division.commander))
        parts.append(commander->name.shown());
    parts.removeAll(QString());
    return parts.join(noteSeparator);
}

TileFace faceOf(const GameSession &session, const Piece &piece, QStringList notes)
{
    const GameState &state = session.state();
    TileFace face{piece.code, piece.name.shown(), piece.shortName.shown(), piece.strength, piece.left()};
    if (!piece.isOnTable() && piece.place != Place::Destroyed)
        notes = QStringList{whereabouts(piece)};
    else if (piece.isOnTable())
        notes += session.badgesOf(piece);
    // The badges say it of a rear unit, and of a character in disguise.
    if (const Piece *unit = state.piece(piece.with);
        unit && piece.isOnTable() && !piece.isUnit() && unit->side == piece.side)
        notes.prepend(Tr::tr("with %1").arg(piece.with));
    if (piece.isUnit())
        face.type = unitDetails(session.scenario(), piece).join(", ");
    else
        face.shortName = companionNote(piece);
    face.note = notes.join(noteSeparator);
    const QString condition = pieceCondition(state, piece);
    face.spoken = face.code + ' ' + face.name + (condition.isEmpty() ? QString() : ", " + condition);
    if (!piece.isUnit())
        face.name.prepend(signOfCharacter(piece));
    if (piece.leader)
        face.type = piece.general ? Tr::tr("general") : Tr::tr("commander");
    face.lost = isLost(piece.place);
    face.absent = !piece.isOnTable() && !face.lost;
    face.hitsHidden = state.hidesHits() || !fights(piece);
    return face;
}

} // namespace

QString pieceTitle(const Piece &piece)
{
    return piece.code + ' ' + piece.name.shown();
}

QString pieceCondition(const GameState &state, const Piece &piece)
{
    if (!piece.isOnTable())
        return whereabouts(piece);
    if (state.hidesHits() || !fights(piece))
        return {};
    return Tr::tr("%1 of %2").arg(piece.left()).arg(piece.strength);
}

bool fights(const Piece &piece)
{
    return piece.isUnit() || piece.kind == Piece::Kind::Independent;
}

QString pieceFigures(const GameSession &session, const Piece &piece, const DistanceStyle &style)
{
    if (!fights(piece))
        return {};
    const Figures figures = session.rulebook().profile(session.troopsOf(piece)).figures;
    QStringList parts;
    for (const ChartColumn &column : chartColumns(session.rules())) {
        const QString cell = chartCell(session.rules(), column, figures, style);
        if (std::ranges::any_of(cell, [](QChar letter) { return letter.isLetterOrNumber(); }))
            parts.append(QString(column.heading + ' ' + cell).replace(' ', QChar::Nbsp));
    }
    return parts.join(noteSeparator);
}

QList<TileGroup> tileGroupsOf(const GameSession &session, SideId side, const QColor &colour)
{
    const GameState &state = session.state();
    QHash<PieceCode, QStringList> companions;
    for (const Piece &piece : state.pieces()) {
        if (!piece.with.isEmpty() && piece.isOnTable())
            companions[piece.with].append(companionNote(piece));
    }

    QList<TileGroup> groups(state.divisions.size());
    for (const Piece &piece : state.pieces()) {
        if (piece.side != side || !hasTile(piece) || session.isSecret(piece))
            continue;
        TileFace face = faceOf(session, piece, companions.value(piece.code));
        face.colour = colour;
        groups[piece.division].tiles.append(face);
    }
    for (int division = 0; division < groups.size(); ++division)
        groups[division].heading = headingOf(state, state.divisions[division]);
    groups.removeIf([](const TileGroup &group) { return group.tiles.isEmpty(); });
    return groups;
}

} // namespace vaward
