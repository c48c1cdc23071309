#pragma once

#include "forms/common/Editing.h"
#include "model/army/ArmyParts.h"
#include "model/lists/addition/Addition.h"

namespace vaward {

class ArmyTree;

/// What a player does to the rows picked in the tree. Each is one step to undo, and leaves its result picked.
class ArmyCommands
{
public:
    ArmyCommands(Editing<Army> &editing, ArmyTree &tree) : m_editing(editing), m_tree(tree) {}

    Editing<Army> &editing() const { return m_editing; }
    const Army &army() const { return m_editing.value(); }
    Parts selection() const;
    /// Where new rows go: the division of the selection, or else the last.
    DivisionId currentDivision() const;
    /// Units just like the picked row join it.
    AdditionPlace additionPlace() const;

    void addUnit(const TypeId &type);
    /// It must have been read for the army as it is now.
    void add(const Addition &addition);
    void addCharacter();
    void addDivision();

    void cut();
    void copy() const;
    void paste();
    void duplicate();
    void remove();

    void moveTo(const Destination &destination);
    void step(bool up);
    void changeCounts(int by);
    /// Without a unit, the last of the first entry picked.
    void splitOff(UnitNumber unit = {});
    void dissolveDivisions();
    void renumberUnits();

private:
    /// A step that fails is reported, and changes nothing.
    void perform(const QString &name, const std::function<Result<Parts>(Army &)> &edit);
    void removeAs(const QString &name);

    Editing<Army> &m_editing;
    ArmyTree &m_tree;
};

} // namespace vaward
