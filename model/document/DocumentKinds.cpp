#include "model/document/DocumentKinds.h"

#include "rules/base/Tr.h"

namespace vaward {

const KindTraits &traitsOf(DocumentKind kind)
{
    static constexpr std::array<KindTraits, allDocumentKinds.size()> traits{{
        {.name = [] { return Tr::tr("Game"); },
         .plural = [] { return Tr::tr("Games"); },
         .menuTitle = [] { return Tr::tr("&Game"); },
         .newText = [] { return Tr::tr("New game…"); },
         .numberText = [](int turn) { return turn > 0 ? Tr::tr("turn %1").arg(turn) : Tr::tr("finished"); },
         .hasArmies = true,
         .hasScenario = true},
        {.name = [] { return Tr::tr("Scenario"); },
         .plural = [] { return Tr::tr("Scenarios"); },
         .menuTitle = [] { return Tr::tr("&Scenario"); },
         .newText = [] { return Tr::tr("New scenario…"); },
         .keepsVersions = true,
         .playable = true,
         .hasArmies = true,
         .hasScenario = true},
        {.name = [] { return Tr::tr("Army"); },
         .plural = [] { return Tr::tr("Armies"); },
         .menuTitle = [] { return Tr::tr("&Army"); },
         .newText = [] { return Tr::tr("New army…"); },
         .numberText = [](int units) { return Tr::tr("%n unit(s)", nullptr, units); },
         .keepsVersions = true,
         .playable = true,
         .hasArmies = true},
        {.name = [] { return Tr::tr("Rules"); },
         .plural = [] { return Tr::tr("Rules"); },
         .menuTitle = [] { return Tr::tr("&Rules"); },
         .newText = [] { return Tr::tr("New house rules…"); },
         .keepsVersions = true},
    }};
    return traits.at(size_t(kind));
}

} // namespace vaward
