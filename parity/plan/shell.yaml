# yaml-language-server: $schema=../schemas/plan.json
# Edit this file freely: `parity plan` keeps your edits and comments. A check that you delete still counts.

schemaVersion: 1
id: shell
title: Shell
units:
  - id: shell
    title: Shell
    reference:
      route: /customers/dashboard
      path: /customers/dashboard
    candidate:
      route: /customers/dashboard
      path: /customers/dashboard
    checks:
      inventory:
        screen: every control on the screen is accounted for
        button:sign-out@aside: button "Sign out" (aside)
        link:customers@aside: link "Customers" (aside)
        link:dashboard@aside: link "Dashboard" (aside)
        link:harbour-desk@aside: link "Harbour Desk" (aside)
        link:locations@aside: link "Locations" (aside)
        link:modules@aside: link "Modules" (aside)
        link:roles@aside: link "Roles" (aside)
        link:users@aside: link "Users" (aside)
      completeness:
        controls: no control is lost
      layout:
        page: the page as a whole
        button:sign-out@aside: button "Sign out" (aside)
        link:customers@aside: link "Customers" (aside)
        link:dashboard@aside: link "Dashboard" (aside)
        link:harbour-desk@aside: link "Harbour Desk" (aside)
        link:locations@aside: link "Locations" (aside)
        link:modules@aside: link "Modules" (aside)
        link:roles@aside: link "Roles" (aside)
        link:users@aside: link "Users" (aside)
      gates:
        link-harbour-desk: link Harbour Desk (being signed in)
        link-dashboard: link Dashboard (customer:view)
        link-customers: link Customers (customer:view)
        link-users: link Users (user:view)
        link-roles: link Roles (role:view)
        link-locations: link Locations (location:view)
        link-modules: link Modules (module:view)
        button-sign-out: button Sign out (being signed in)
        button-menu: button Menu (being signed in)
      behaviour:
        link:customers@aside: link "Customers" (aside)
        link:dashboard@aside: link "Dashboard" (aside)
        link:harbour-desk@aside: link "Harbour Desk" (aside)
        link:locations@aside: link "Locations" (aside)
        link:modules@aside: link "Modules" (aside)
        link:roles@aside: link "Roles" (aside)
        link:users@aside: link "Users" (aside)
        deep-link: where a link ends after the login
        button:sign-out@aside: button "Sign out" (aside)
        phone+button:menu@aside: the width of a phone, then button "Menu" (aside)
        signed-out+fill+button:sign-in: being signed out, then the form filled in, then button "Sign in"
        signed-out+button:sign-in: being signed out, then button "Sign in"
        own-login+fill+button:sign-in: coming back to log in, then the form filled in, then button "Sign in"
        button:sign-out@aside/then: what follows button "Sign out" (aside)
        signed-out+fill+button:sign-in/then: what follows being signed out, then the form filled in, then button "Sign in"
        own-login+fill+button:sign-in/then: what follows coming back to log in, then the form filled in, then button "Sign in"
      states:
        get:/api/session/loading: GET /api/session is still under way
        get:/api/session/empty: GET /api/session has no records
        get:/api/session/nulls: GET /api/session has null fields
        get:/api/session/long-text: GET /api/session has long texts
        get:/api/session/server-error: GET /api/session fails with 500
        get:/api/session/dropped: GET /api/session loses its connection
        get:/api/session/forbidden: GET /api/session is refused with 403
        button:sign-out@aside/refused: button "Sign out" (aside), refused by the server
        signed-out+fill+button:sign-in/refused: being signed out, then the form filled in, then button "Sign in", refused by the server
        own-login+fill+button:sign-in/refused: coming back to log in, then the form filled in, then button "Sign in", refused by the server
      permissions:
        signed-out: the same is withheld signed out
        without:customer:view: the same is withheld without customer:view
        without:user:view: the same is withheld without user:view
        without:role:view: the same is withheld without role:view
        without:location:view: the same is withheld without location:view
        without:module:view: the same is withheld without module:view
        as:viewer: the same is withheld as viewer
      accessibility:
        rules: no rule of axe-core is newly broken
        keyboard: the keyboard reaches and operates each control
        focus: each control shows its focus
        text: no raw key or value shows
        text:de-DE: the text is translated in de-DE
        phone+button:menu@aside/rules: the rules of axe-core, after the width of a phone, then button "Menu" (aside)
        phone+button:menu@aside/keyboard: the keyboard, after the width of a phone, then button "Menu" (aside)
      visual:
        screen: what changed much more than the rest
      network:
        button:sign-out@aside: requests of button "Sign out" (aside)
        signed-out+fill+button:sign-in: requests of being signed out, then the form filled in, then button "Sign in"
        own-login+fill+button:sign-in: requests of coming back to log in, then the form filled in, then button "Sign in"
      validation:
        signed-out+button:sign-in+textbox:username/empty: field "Username" (after being signed out) emptied
        signed-out+button:sign-in+textbox:username/spaces: field "Username" (after being signed out) only spaces, and padded with them
        signed-out+button:sign-in+textbox:username/min-length: field "Username" (after being signed out) around its least length
        signed-out+button:sign-in+textbox:username/max-length: field "Username" (after being signed out) around its greatest length
        signed-out+button:sign-in+textbox:username/recovery: field "Username" (after being signed out) refused, then put right
        signed-out+button:sign-in+textbox:password/empty: field "Password" (after being signed out) emptied
        signed-out+button:sign-in+textbox:password/recovery: field "Password" (after being signed out) refused, then put right
      consistency:
        button:sign-out@aside: every view agrees after button "Sign out" (aside)
        signed-out+fill+button:sign-in: every view agrees after being signed out, then the form filled in, then button "Sign in"
        own-login+fill+button:sign-in: every view agrees after coming back to log in, then the form filled in, then button "Sign in"
