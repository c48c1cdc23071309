#include "forms/scenario/PartForm.h"

namespace vaward {

Choices<std::optional<SideId>> sideChoices(const Scenario &scenario, const QString &neither)
{
    return {{std::nullopt, neither},
            {SideId::A, sideTitle(scenario, SideId::A)},
            {SideId::B, sideTitle(scenario, SideId::B)}};
}

} // namespace vaward
