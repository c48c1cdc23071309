#pragma once

#include "model/simulation/Study.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QPushButton;

namespace vaward {

class BattleView;
class Scrubber;

/// The left half of "Is it fair?": one of the study's battles on the map, to play or to scrub through.
class WatchPanel : public QFrame
{
public:
    WatchPanel();

    /// Before the first battle of a new study.
    void begin(const Scenario &scenario);
    /// A battle that the host has begun to watch stays until another is picked.
    void present(const Study &study);

protected:
    void hideEvent(QHideEvent *event) override;

private:
    QLayout *makeLayerRow();
    QLayout *makePickRow();
    QLayout *makePlayerRow();
    void showPick(Pick pick);
    void showFrame();
    void setPlaying(bool playing);

    decltype(Study::replays) m_replays;
    std::shared_ptr<const BattleReplay> m_shown;
    Pick m_pick = Pick::Typical;
    bool m_touched = false;
    QTimer m_clock;

    BattleView *m_view;
    Scrubber *m_scrubber;
    QPushButton *m_play;
    QLabel *m_morale;
    QLabel *m_turn;
    QLabel *m_caption;
    QLabel *m_styles;
};

} // namespace vaward
