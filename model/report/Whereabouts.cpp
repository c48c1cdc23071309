#include "model/report/Whereabouts.h"

#include "rules/base/Tr.h"

namespace vaward {

QString whereabouts(Place place)
{
    switch (place) {
    case Place::Waiting:
        return Tr::tr("yet to arrive");
    case Place::Table:
        return Tr::tr("on the table");
    case Place::Destroyed:
        return Tr::tr("destroyed");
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
