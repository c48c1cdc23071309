#include "forms/scenario/Forms.h"
#include "forms/scenario/PartForm.h"
#include "forms/scenario/TroopPicker.h"
#include "model/scenario/ScenarioEdits.h"
#include "rules/base/Limits.h"
#include "rules/base/Tr.h"

namespace vaward {
namespace {

/// One reinforcement: its troops, and when and where they come.
class ReinforcementForm : public PartForm<Reinforcement>
{
public:
    ReinforcementForm(Editing<Scenario> &editing, ReinforcementId id)
        : PartForm(editing, "reinforcementForm"), m_id(id)
    {
        setHeading(Tr::tr("Reinforcements"));
        addTroops();
        addTime();
        addPlace();
        addCheck("secret", Tr::tr("Secret until they arrive"), &Reinforcement::secret);
        addNote("partInWords", [this] {
            const std::optional<SideId> side = scenario().sideOf(part().troops.force);
            return side ? sideTitle(scenario(), *side) + colon() + strengthText(scenario(), *side)
                        : QString();
        });
        addRemoveButton(Tr::tr("Delete the reinforcements"),
                        [id](Scenario &changed) { removeReinforcement(changed, id); });
    }

private:
    const Reinforcement *partOf(const Scenario &whole) const override
    {
        return findById(whole.reinforcements, m_id);
    }
    void put(Scenario &whole, const Reinforcement &arrival) const override
    {
        putReinforcement(whole, arrival);
    }

    void addTroops()
    {
        auto *picker = new TroopPicker(Tr::tr("Who comes, from one army"));
        addField(picker);
        onRefresh([=, this] { picker->present(scenario(), {part().troops}); });
        connect(picker, &TroopPicker::picked, this, [this](const Selection &troops) {
            edit(Tr::tr("Choose troops"), [&](Reinforcement &arrival) { arrival.troops = troops; });
        });
    }

    void addTime()
    {
        using enum Reinforcement::Arrival;
        addChoice("arrival", Tr::tr("When"), &Reinforcement::arrival,
                  {{OnTurn, Tr::tr("On a set turn")},
                   {OnRoll, Tr::tr("On a die roll, from a turn")},
                   {WhenHostSays, Tr::tr("When the host says")}});
        showWhile(addNumber("arrivalTurn", Tr::tr("Turn"), &Reinforcement::turn, 1, limits::turns),
                  [this] { return part().arrival != WhenHostSays; });
        showWhile(
            addNumber("arrivalRoll", Tr::tr("Lowest roll that brings them"), &Reinforcement::target, 1, 6),
            [this] { return part().arrival == OnRoll; });
    }

    void addPlace()
    {
        Choices<std::optional<Edge>> edges{{std::nullopt, Tr::tr("No set edge")}};
        for (const Edge edge : allEdges)
            edges.append({edge, edgeName(edge)});
        addChoice("arrivalEdge", Tr::tr("Table edge"), &Reinforcement::edge, edges);
        addText("entryPoint", Tr::tr("Entry point"), &Reinforcement::entryPoint)
            ->setPlaceholderText(Tr::tr("by the road"));
    }

    ReinforcementId m_id;
};

} // namespace

ScenarioForm *makeReinforcementForm(Editing<Scenario> &editing, ReinforcementId reinforcement)
{
    return new ReinforcementForm(editing, reinforcement);
}

} // namespace vaward
