#pragma once

#include "check/pair.hpp"
#include "page.hpp"

// What the check says, as widgets in the current Region.
namespace coordlab::app {

void show_check_answer(Host& host, const check::Answer& answer);

/// `code` is the text of the box that was refused.
void show_check_refusal(const check::Unreadable& refusal, std::string_view code);

} // namespace coordlab::app
