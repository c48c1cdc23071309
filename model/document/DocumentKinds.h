#pragma once

#include <QString>

#include <array>

namespace vaward {

/// In the order of Document's alternatives. The library stores these numbers.
enum class DocumentKind { Game, Scenario, Army, Rules };

inline constexpr std::array allDocumentKinds{DocumentKind::Game, DocumentKind::Scenario, DocumentKind::Army,
                                             DocumentKind::Rules};

/// What one kind of document is called, and what can be done with it. Ask this rather than compare kinds.
struct KindTraits
{
    /// "Army", "Armies", "&Army" and "New army…", translated.
    QString (*name)();
    QString (*plural)();
    QString (*menuTitle)();
    QString (*newText)();
    /// Puts a listing's number into words: "21 units", "turn 3". Null where it means nothing.
    QString (*numberText)(int number) = nullptr;

    /// The library keeps its earlier states.
    bool keepsVersions = false;
    /// A game can be started from it.
    bool playable = false;
    /// It is or holds armies, and so can be exported as a list or printed as a roster.
    bool hasArmies = false;
    /// It has two sides and a map.
    bool hasScenario = false;
};

const KindTraits &traitsOf(DocumentKind kind);

} // namespace vaward
