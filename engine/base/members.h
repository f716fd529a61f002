#pragma once

#include <cstddef>
#include <utility>

/// Compile-time facts about structs, which let a description of one prove that it forgot no member.
namespace yendor {

template <typename Pointer>
struct MemberTraits;

template <typename Class, typename Member>
struct MemberTraits<Member Class::*> {
    using Owner = Class;
    using Type = Member;
};

namespace detail {

template <std::size_t>
struct AnyMember {
    template <typename T>
    operator T() const; // NOLINT(google-explicit-constructor): converting to anything is its job.
};

template <typename T, std::size_t... Index>
consteval bool takesInitializers(std::index_sequence<Index...> /*count*/) {
    return requires { T{AnyMember<Index>{}...}; };
}

} // namespace detail

template <typename T, std::size_t Count>
inline constexpr bool hasMembers = detail::takesInitializers<T>(std::make_index_sequence<Count>{}) &&
                                   !detail::takesInitializers<T>(std::make_index_sequence<Count + 1>{});

} // namespace yendor
