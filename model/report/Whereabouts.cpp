#include "model/report/Whereabouts.h"

#include "rules/base/Tr.h"

namespace vaward {

QString whereabouts(const Piece &piece)
{
    switch (piece.place) {
    case Place::Waiting:
        return Tr::tr("yet to arrive");
    case Place::Table:
        return Tr::tr("on the table");
    case Place::Destroyed:
        return piece.isUnit() ? Tr::tr("destroyed") : Tr::tr("killed");
    case Place::Routed:
        return Tr::tr("routed");
    case Place::Captured:
        return Tr::tr("captured");
    case Place::Exited:
        return Tr::tr("left the table");
    case Place::TakenOut:
        return Tr::tr("taken out");
    }
    return {};
}

} // namespace vaward
