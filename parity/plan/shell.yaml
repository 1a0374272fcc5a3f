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
      behaviour:
        link:customers@aside: link "Customers" (aside)
        link:dashboard@aside: link "Dashboard" (aside)
        link:harbour-desk@aside: link "Harbour Desk" (aside)
        link:locations@aside: link "Locations" (aside)
        link:modules@aside: link "Modules" (aside)
        link:roles@aside: link "Roles" (aside)
        link:users@aside: link "Users" (aside)
        deep-link: where a link ends after the login
      states:
        get:/api/session/loading: GET /api/session is still under way
        get:/api/session/empty: GET /api/session has no records
        get:/api/session/nulls: GET /api/session has null fields
        get:/api/session/long-text: GET /api/session has long texts
        get:/api/session/server-error: GET /api/session fails with 500
        get:/api/session/dropped: GET /api/session loses its connection
        get:/api/session/forbidden: GET /api/session is refused with 403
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
      visual:
        screen: what changed much more than the rest
