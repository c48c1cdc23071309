#include "forms/scenario/Forms.h"
#include "forms/scenario/PartForm.h"
#include "rules/base/Limits.h"
#include "rules/base/Tr.h"

#include <QAction>

namespace vaward {
namespace {

/// The turn limit, who goes first, and the rules.
class GameForm : public PartForm<Scenario>
{
public:
    GameForm(Editing<Scenario> &editing, QAction &changeRules) : PartForm(editing, "gameForm")
    {
        setHeading(Tr::tr("The game"));
        addNumber("turnLimit", Tr::tr("Turn limit"), &Scenario::turnLimit, 0, limits::turns)
            ->setSpecialValueText(Tr::tr("None"));
        addChoice("firstSide", Tr::tr("Who goes first, or has the initiative"), &Scenario::first,
                  sideChoices(scenario(), Tr::tr("As the rules say")));
        addNote(
            "rulesName", [this] { return part().rules->name.shown(); }, TextRole::Strong)
            ->setContentsMargins(0, 12, 0, 0);
        addNote("rulesInWords", [this] { return part().rules->prose(part().rules->description); });
        addButton("otherRules", Tr::tr("Change rules…"), [&changeRules] { changeRules.trigger(); });
    }

private:
    const Scenario *partOf(const Scenario &whole) const override { return &whole; }
    void put(Scenario &whole, const Scenario &changed) const override { whole = changed; }
};

} // namespace

ScenarioForm *makeGameForm(Editing<Scenario> &editing, QAction &changeRules)
{
    return new GameForm(editing, changeRules);
}

} // namespace vaward
