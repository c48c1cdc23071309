#pragma once

#include "model/game/steps/Trial.h"

#include <functional>

namespace vaward {

/// What the players have said of a request's dice: a button for each roll, in any order, or all the faces.
class DiceSheet
{
public:
    using Previewer = std::function<Preview(const Request &)>;

    struct Line
    {
        GameRoll roll;
        /// The DiceRow button that is down.
        std::optional<int> pressed;
    };

    /// Works out lines() and request() for `base`, which has no dice. An answer lapses if its roll changes.
    void fill(Request base, const Previewer &previewer);

    /// The rolls made, then those to come.
    const QList<Line> &lines() const { return m_lines; }
    const Request &request() const { return m_request; }
    const Preview &preview() const { return m_preview; }
    /// The first line with no answer, or -1.
    int firstOpen() const;

    void press(int line, int number);
    /// These take the place of all buttons; none hands back to them.
    void setFaces(const QList<int> &faces);

private:
    /// A roll, and how many just like it come before.
    using Key = std::pair<Roll, int>;

    static Key keyOf(const QList<GameRoll> &rolls, int index);
    std::optional<int> pressedFor(const Key &key) const;

    QList<std::pair<Key, int>> m_pressed;
    QList<int> m_faces;
    QList<Line> m_lines;
    Request m_request;
    Preview m_preview;
};

} // namespace vaward
