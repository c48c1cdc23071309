#pragma once

#include "model/simulation/BattleReplay.h"

#include <QAbstractSlider>

namespace vaward {

/// A slider over a battle's frames, with the turns under it and a cross over each frame in which a unit is
/// lost.
class Scrubber : public QAbstractSlider
{
public:
    Scrubber();

    /// Null for none.
    void present(std::shared_ptr<const BattleReplay> replay);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    double positionOf(int frame) const;

    std::shared_ptr<const BattleReplay> m_replay;
};

} // namespace vaward
