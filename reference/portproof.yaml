ios: ios
web: web/dist
backend:
  url: /api
  fixtures: fixtures
capture:
  environment:
    API_BASE_URL: ${backend}
