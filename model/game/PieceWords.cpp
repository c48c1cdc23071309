#include "model/game/PieceWords.h"

namespace vaward {

Message labelOf(const Piece &piece)
{
    return piece.isUnit() ? Message::verbatim(piece.code) : piece.name;
}

Message labelsOf(const QList<const Piece *> &pieces)
{
    QList<Message> labels;
    for (const Piece *piece : pieces)
        labels.append(labelOf(*piece));
    return Message::list(labels);
}

QList<PieceCode> codesOf(const QList<const Piece *> &pieces)
{
    QList<PieceCode> codes;
    for (const Piece *piece : pieces)
        codes.append(piece->code);
    return codes;
}

QStringList unitDetails(const Scenario &scenario, const Piece &unit)
{
    QStringList details;
    const Force *force = scenario.force(unit.force);
    if (const UnitType *type = force ? force->army.type(unit.type) : nullptr;
        type && type->name.shown() != unit.name.shown())
        details.append(type->name.shown());
    for (const Tag &tag : scenario.rules->tags) {
        if ((tag.kind == Tag::Kind::Quality || tag.kind == Tag::Kind::Trait) && unit.tags.contains(tag.id))
            details.append(tag.name.shown());
    }
    return details;
}

Message hitsText(int hits)
{
    return Message::tr("%n hit(s)", nullptr, hits);
}

Message markerName(const Marker &marker, const Scale &scale)
{
    if (marker.number <= 0)
        return marker.name;
    return Message::list({marker.name, marker.isDistance ? distanceMessage(marker.number, scale)
                                                         : Message::verbatim(QString::number(marker.number))},
                         " ");
}

Message markerText(const Marker &marker, const Scale &scale)
{
    if (marker.ends != Marker::Ends::AsTurnBegins)
        return markerName(marker, scale);
    return Message::list({markerName(marker, scale), Message::tr("%n turn(s)", nullptr, marker.turns)},
                         " · ");
}

QString markerWord(const Marker &marker)
{
    return marker.tag ? marker.tag.text() : marker.name.shown();
}

Message pendingName(Pending::Kind kind)
{
    using enum Pending::Kind;
    switch (kind) {
    case First:
    case Choice:
        return Message::tr("who goes first");
    case Morale:
        return Message::tr("the morale roll");
    case ArmyTest:
        return Message::tr("the army’s test");
    case SpellTest:
        return Message::tr("the spell’s test");
    case Raise:
        return Message::tr("raising the dead");
    case Capture:
        return Message::tr("the roll for capture");
    case Unmasked:
        return Message::tr("the fight after a failed disguise");
    case Retreat:
        return Message::tr("the retreat");
    case Pursuit:
        return Message::tr("the pursuit");
    case PartingBlow:
        return Message::tr("the parting blow");
    case Notice:
        break;
    }
    return Message::tr("a reminder");
}

} // namespace vaward
