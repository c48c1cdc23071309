#include "forms/tracker/tiles/PieceText.h"

#include "model/army/Heraldry.h"
#include "model/game/prompts/PieceNotes.h"
#include "model/game/state/PieceWords.h"
#include "model/report/Whereabouts.h"
#include "rules/base/Tr.h"
#include "rules/battle/Queries.h"
#include "rules/set/Chart.h"

namespace vaward {
namespace {

const QString noteSeparator = QStringLiteral(" · ");

/// Characters who come and go keep their tiles, so that no tile moves during a game.
bool hasTile(const Piece &piece)
{
    return !piece.sharesFate() || !piece.with;
}

QString signOfCharacter(const Piece &character)
{
    return character.leader ? "♛ " : "✦ ";
}

QString companionNote(const GameState &state, const Piece &companion)
{
    if (companion.isUnit())
        return "+ " + state.code(companion.id);
    return signOfCharacter(companion) + state.identity(companion).shortName.shown();
}

QString headingOf(const GameState &state, const GameDivision &division)
{
    QStringList parts{division.name.shown()};
    if (division.commander)
        parts.append(labelOf(state, division.commander).shown());
    parts.removeAll(QString());
    return parts.join(noteSeparator);
}

TileFace faceOf(const GameState &state, const Piece &piece, const DistanceStyle &style)
{
    const Identity &identity = state.identity(piece);
    TileFace face{identity.code, identity.name.shown(), identity.shortName.shown(), piece.strength,
                  piece.left()};
    QStringList notes;
    for (const PieceId companion : piece.companions) {
        if (state[companion].isOnTable())
            notes.append(companionNote(state, state[companion]));
    }
    if (!piece.isOnTable() && piece.place != Place::Destroyed)
        notes = QStringList{whereabouts(piece)};
    else if (piece.isOnTable())
        notes += badgesOf(state, piece, style);
    // The badges say it of a rear unit, and of a character in disguise.
    if (piece.with && piece.isOnTable() && !piece.isUnit() && state[piece.with].side == piece.side)
        notes.prepend(Tr::tr("with %1").arg(state.code(piece.with)));
    if (piece.isUnit())
        face.type = unitDetails(state, piece).join(", ");
    else
        face.shortName = companionNote(state, piece);
    face.note = notes.join(noteSeparator);
    const QString condition = pieceCondition(state, piece);
    face.spoken = face.code + ' ' + face.name + (condition.isEmpty() ? QString() : ", " + condition);
    if (!piece.isUnit())
        face.name.prepend(signOfCharacter(piece));
    if (piece.leader)
        face.type = piece.general ? Tr::tr("general") : Tr::tr("commander");
    face.lost = isLost(piece.place);
    face.absent = !piece.isOnTable() && !face.lost;
    face.hitsHidden = state.hidesHits() || !piece.fights();
    const Army &army = armyOf(state.scenario(), identity);
    const Character *character = characterOf(state.scenario(), identity);
    face.emblem = character ? emblemOf(army, *character) : emblemOf(army, identity.type);
    return face;
}

} // namespace

QString pieceCondition(const GameState &state, const Piece &piece)
{
    if (!piece.isOnTable())
        return whereabouts(piece);
    if (state.hidesHits() || !piece.fights())
        return {};
    return Tr::tr("%1 of %2").arg(piece.left()).arg(piece.strength);
}

QString pieceFigures(const GameState &state, const Piece &piece, const DistanceStyle &style)
{
    if (!piece.fights())
        return {};
    const Figures figures = state.rulebook().profile(state.troopsOf(piece)).figures;
    QStringList parts;
    for (const ChartColumn &column : chartColumns(state.rules())) {
        const QString cell = chartCell(state.rules(), column, figures, style);
        if (std::ranges::any_of(cell, [](QChar letter) { return letter.isLetterOrNumber(); }))
            parts.append(QString(column.heading + ' ' + cell).replace(' ', QChar::Nbsp));
    }
    return parts.join(noteSeparator);
}

QList<TileGroup> tileGroupsOf(const GameState &state, SideId side, const QColor &colour,
                              const DistanceStyle &style)
{
    const QList<GameDivision> &divisions = state.game().divisions();
    QList<TileGroup> groups(divisions.size());
    for (const Piece &piece : state.pieces) {
        if (piece.side != side || !hasTile(piece) || isSecret(state.setup(), piece))
            continue;
        TileFace face = faceOf(state, piece, style);
        face.colour = colour;
        TileGroup &group = groups[piece.division];
        group.tiles.append(face);
        if (const Identity &identity = state.identity(piece); !group.arms && identity.number) {
            const Army &army = armyOf(state.scenario(), identity);
            const Entry *entry = army.entryOf(identity.number);
            group.arms = armsOf(army, entry ? entry->division : DivisionId());
        }
    }
    for (int division = 0; division < groups.size(); ++division)
        groups[division].heading = headingOf(state, divisions[division]);
    groups.removeIf([](const TileGroup &group) { return group.tiles.isEmpty(); });
    return groups;
}

} // namespace vaward
