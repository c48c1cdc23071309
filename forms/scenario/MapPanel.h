#pragma once

#include "forms/common/Editing.h"
#include "forms/map/MapActions.h"

#include <QFrame>

class QMenu;

namespace vaward {

/// The map with its tools.
class MapPanel : public QFrame
{
    Q_OBJECT

public:
    enum class Picture { Png, Svg };

    explicit MapPanel(Editing<Scenario> &editing);

    MapCanvas &canvas() const { return *m_canvas; }
    const MapActions &mapActions() const { return m_actions; }
    /// Asks for a file, and writes the map as it is being shown.
    void exportAs(Picture picture);

signals:
    void tableAsked();

private:
    void addTools(QLayout &row);
    void addCommands(QLayout &row);
    QLayout *makeStatusRow();
    void offerViews(QMenu &menu);

    Editing<Scenario> &m_editing;
    MapCanvas *m_canvas;
    MapActions m_actions;
};

} // namespace vaward
